{GMK_FREESTYLE, 2, "g8", "h8a1i8a3j8a5"},
