{.value = {{0}}},
