#include "text/lessons.h"

#include <string.h>

#include "base/i18n.h"

const lesson lessons[] = {
    {"five",
     N_("Five in a row"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_BLACK, "f8 g8 h8 i8", "e8 g9 h7 i10", "j8",
       .text = N_("Black and White take turns to put a stone on an empty point. The first to get "
                  "five in a row wins. A point is named by its column and its row: the centre is "
                  "h8. You are Black, with four in a row. Make it five."),
       .moral = N_("That is five in a row, and the game is yours."), .moves = 1},
      {STEP_WIN, GMK_BLACK, "f6 g7 i9 j10 h7", "g8 h9 i7 h6 e5", "h8",
       .text = N_("A row may run across, up and down, or along a diagonal, and the last stone may "
                  "fill a gap in it. Find the point that wins."),
       .moral = N_("Diagonals are the easiest rows to overlook. Look along all four directions."),
       .moves = 1}}},
    {"four",
     N_("The four"),
     GMK_FREESTYLE,
     {{STEP_DEFEND, GMK_WHITE, "f8 g8 h8 i8 h10", "e8 g9 h7 i10", "j8",
       .text =
           N_("A row that is one stone short of five is called a four. It must be blocked at once, "
              "or it wins on the next move. This time you are White. Block Black's four."),
       .moral = N_("With both ends closed, that row can never be five.")},
      {STEP_DEFEND, GMK_WHITE, "h6 h7 h9 h10 e9", "g8 i9 g6 j5", "h8",
       .text = N_("A four may have a gap, which makes it harder to see. Where would Black make "
                  "five? Play there first."),
       .moral = N_("A four with a gap can only be blocked in the gap.")},
      {STEP_WIN, GMK_WHITE, "f7 g7 h7 i7 k10 f11", "e7 f9 g9 h9 j9", "i9",
       .text = N_("Black has a four again. But it is your turn, so look at your own stones before "
                  "you block."),
       .moral = N_("Always ask first whether you can win, and only then whether you must block."),
       .moves = 1},
      {STEP_MAKE, GMK_BLACK, "g8 h8 i8 h6", "f8 h9 i7 j10", "j8 k8",
       .text = N_("A four of your own leaves the other side just one move, so we call it forcing. "
                  "You are Black. Make a four."),
       .moral = N_("White must block now. One four does not win by itself, but it will be your "
                   "move again."),
       .shape = GAIN_FOUR}}},
    {"open-four",
     N_("The open four"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "f8 g8 h8 i8", "g9 h10 j6", "e8 j8",
       .text = N_("Four in a row with both ends free is an open four. Black can make five at e8 or "
                  "at j8, and White can block only one of them. Unless White can make five first, "
                  "an open four wins.")},
      {STEP_WIN, GMK_BLACK, "g8 h8 i8", "g9 h10 j6", "f8 j8",
       .text = N_("You are Black. Make an open four, see where White blocks, and finish at the "
                  "other end."),
       .moral = N_("White had no way to stop both ends."), .moves = 2},
      {STEP_WIN, GMK_BLACK, "f9 g9 i9 k4 k5 k6", "k3 g7 h7 h11 f6 l10", "h9",
       .text = N_("You can make a four in two of your rows here, but an open four in only one. "
                  "Find it, and win."),
       .moral =
           N_("The row in column k was already blocked at k3, so one stone would have stopped it."),
       .moves = 2}}},
    {"three",
     N_("The open three"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "g8 h8 i8", "h9 g7", "f8 j8",
       .text = N_("Since an open four wins, the time to stop it is one move earlier. A row that "
                  "can become an open four is called an open three. Here Black threatens to make "
                  "one at f8 or j8.")},
      {STEP_DEFEND, GMK_WHITE, "g8 h8 i8", "h9 g7", "f8 j8",
       .text = N_("You are White. Block the open three."),
       .moral = N_("Black can still make a four there, but not an open one. Most first games are "
                   "lost to an open three that nobody blocked.")},
      {STEP_MAKE, GMK_BLACK, "h8 i9", "h9 i7", "f6 g7 j10 k11",
       .text = N_("An open three forces an answer too. You are Black, with two stones on a "
                  "diagonal. Make an open three."),
       .moral = N_("Now White has to answer you, and has no time for a plan."),
       .shape = GAIN_THREE}}},
    {"real-threes",
     N_("Threes with gaps, and closed threes"),
     GMK_FREESTYLE,
     {{STEP_DEFEND, GMK_WHITE, "g7 h8 j10 d12", "h9 i7 g9", "f6 i9 k11",
       .text = N_("An open three may have a gap: filling it would make an open four. You are "
                  "White. Find Black's three, and block it."),
       .moral =
           N_("A three with a gap can be blocked in three places: in the gap, or at either end.")},
      {STEP_READ, GMK_WHITE, "f8 g8 h8", "e8 g9", "i8 j8",
       .text = N_("A three that is blocked at one end is a closed three. Black can make a four at "
                  "i8 or j8, but one stone stops it. So a closed three needs no answer yet.")},
      {STEP_DEFEND, GMK_WHITE, "e11 f11 g11 l4 l5 l6", "d11 g9 h9 j6 i10", "l3 l7",
       .text =
           N_("Black has two threes, and only one of them is open. Block the one that matters."),
       .moral = N_("The three in row 11 is closed by your stone on d11, so it can wait.")}}},
    {"twos",
     N_("Building with twos"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_BLACK, "h8 i8", "h9 g9", "f8 g8 j8 k8",
       .text = N_("Threes grow from twos. Two stones in line with room around them are an open "
                  "two: Black could make an open three at f8, g8, j8 or k8. Early in a game, stay "
                  "near the centre and near the other stones, and collect twos.")},
      {STEP_MAKE, GMK_BLACK, "h8 i8", "h9 g9", "i9",
       .text = N_("The best quiet stones work in two directions. You are Black. Find the point "
                  "that makes two new open twos at once."),
       .moral =
           N_("It makes a two with h8 and another with i8, and it blocks White's two as well."),
       .shape = GAIN_DOUBLE_TWO},
      {STEP_MAKE, GMK_BLACK, "g8 h8", "g9 i7", "h7 h9",
       .text = N_("You could make a three here, but White would block it and you would have "
                  "nothing left. Build first: make two new open twos with one stone."),
       .moral = N_("With three twos on the board, White cannot block them all."),
       .shape = GAIN_DOUBLE_TWO}}},
    {"double-three",
     N_("The double three"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_BLACK, "f8 g8 i9 i10", "g9 h10 f6 j6", "i8",
       .text = N_("A careful player blocks any single threat. To win you need a fork: one stone "
                  "that makes two threats. Look for a point where two of your rows cross. Here "
                  "Black's twos in row 8 and in column i cross at i8.")},
      {STEP_WIN, GMK_BLACK, "f8 g8 i9 i10", "g9 h10 f6 j6", "i8",
       .text = N_("Make two open threes with one stone. White can block only one. Turn the other "
                  "into an open four, and finish."),
       .moral = N_("That fork is called a double three."), .moves = 3},
      {STEP_WIN, GMK_WHITE, "g9 h8 i10 h6 k9", "g7 h7 j9 j8", "j7",
       .text = N_("Now you are White. Find where your twos cross, and win with a double three."),
       .moral = N_(
           "One of the two threes had a gap. Such forks are the easiest to miss, for both sides."),
       .moves = 3}}},
    {"four-three",
     N_("The four-three"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_BLACK, "e8 f8 g8 i9 i10", "d8 g9 h10 f6 k6", "i8",
       .text = N_("A closed three is no threat alone, but it makes a fine half of a fork. Make a "
                  "four and an open three with one stone. White must block the four, and then your "
                  "three becomes an open four."),
       .moral = N_("The four-three is the most common way to win. White never had a free move."),
       .moves = 3},
      {STEP_WIN, GMK_BLACK, "e8 f8 h8 h9 i10 d6", "d8 h10 f6 j6 e11 k8", "g8",
       .text = N_("Find the four-three. First see where you can make a four, and then which of "
                  "those points also makes a three."),
       .moral = N_("Checking your fours first is quick, because there are so few of them."),
       .moves = 3}}},
    {"double-four",
     N_("The double four"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_BLACK, "e8 f8 g8 i9 i10 i11", "d8 i12 g9 h10 f6 j6", "i8",
       .text = N_("Two closed threes can fork as well. Make two fours with one stone, and then "
                  "make five with the one that White leaves."),
       .moral = N_("A double four is as good as an open four: there are two points for five."),
       .moves = 2},
      {STEP_WIN, GMK_BLACK, "e7 g7 h7 i8 i10 i11", "d7 i12 g9 h10 f5 k6", "i7",
       .text = N_("Here both closed threes have gaps. Find the point that they share."),
       .moral = N_("Wherever five points in line hold three of your stones and nothing else, you "
                   "can make a four."),
       .moves = 2}}},
    {"race",
     N_("Who is faster?"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_BLACK, "g8 h8 i8", "g10 h10 i10", "f8 j8",
       .text = N_("When both sides have threats, count who gets to five first. You are Black, both "
                  "sides have an open three, and it is your move."),
       .moral = N_("A four outranks a three. There was no need to block."), .moves = 2},
      {STEP_DEFEND, GMK_BLACK, "f8 g8 h9 h10", "k5 k6 k7 e10", "k4 k8",
       .text = N_("You could make a double three at h8. But look at White's stones, and count the "
                  "moves before you play."),
       .moral = N_("A double three is only threes, and White would have answered with an open "
                   "four. Block first.")},
      {STEP_WIN, GMK_BLACK, "e8 f8 g8 h9 h10 j5 k5 l6 l7", "d8 g12 h12 i12 f6 e10 l10 n3 g4", "h8",
       .text = N_("White has an open three in row 12, and you have two forks to choose from. Only "
                  "one of them is fast enough."),
       .moral =
           N_("The four-three left White no free move. The double three at l5 would have lost."),
       .moves = 3}}},
    {"see-forks",
     N_("Stopping a fork"),
     GMK_FREESTYLE,
     {{STEP_DENY, GMK_WHITE, "g7 h8 j8 j9", "h7 i8 g9 k10", "j10",
       .text = N_("Once a fork is on the board it is usually too late. So before each move, ask "
                  "where the other side's rows cross. You are White. Take the point where Black "
                  "would make a double three."),
       .moral = N_("Taking the crossing point spoils both rows with one stone."),
       .shape = GAIN_DOUBLE_THREE},
      {STEP_DEFEND, GMK_WHITE, "g7 h7 i7 k8 l9", "f7 h8 i9 g10", "j7",
       .text = N_("Black has no open three, and yet threatens to win with a four-three. Find the "
                  "fork, and stop it."),
       .moral = N_("A closed three with a two beside it is a warning. Look for the point that they "
                   "share.")},
      {STEP_DENY, GMK_WHITE, "f5 g6 h7 k9 l9", "e4 g8 h6 j6", "j9",
       .text = N_("The rows of a fork may lie far apart. Follow Black's closed three along its "
                  "diagonal, and take the point where it would make a four-three."),
       .moral = N_("A four with a gap reaches further than it looks."), .shape = GAIN_FOUR_THREE},
      {STEP_DEFEND, GMK_BLACK, "f5 i7 e8 h10 j10 k10", "g7 h8 i8 i9 j9 i10", "k8",
       .text = N_("This one is from a game. You are Black. List White's twos, find where two of "
                  "them cross, and stop the fork."),
       .moral = N_("White was about to make a double three on k8. Ask before every move what the "
                   "other side wants.")}}},
    {"fours",
     N_("Continuous fours"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_BLACK, "e8 f8 g8 h9 h10 i7 j7", "d8 h11 g9 i10 k6 f6 l7", "h8",
       .text = N_("A four gives you a new stone for free, since the reply is forced. That stone "
                  "may allow another four, and so on up to a fork. Players call this a win by "
                  "continuous fours, or VCF. Play a four that prepares a four-three."),
       .moral =
           N_("The first four put a third stone in column h, and that gave you the next four."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "i5 j5 g8 i8 h9 i9", "f5 h5 f6 g7 h8 h7", "i7",
       .text = N_("Read it out before you play: your four, the forced block, your next four. "
                  "Remember that each block puts a white stone on the board. Win in 4 moves."),
       .moral = N_("Fours are the easiest moves to read ahead, because each has only one answer."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "g7 h7 i7 h8 i8 j8 g11", "h5 j6 e8 k8 h9 i9 j7", "g8",
       .text = N_("White has an open three with a gap, from h5 to k8. That does not matter as long "
                  "as every move of yours is a four. Win in 5 moves."),
       .moral = N_("Before you block a three, always look for a win by fours."), .moves = 5},
      {STEP_WIN, GMK_BLACK, "e6 j7 g8 j8 i9 i10 g11", "j5 g6 i6 f9 g10 h10 i12", "h9 h11",
       .text = N_("Here no three of your stones stand together, and still you have fours. Look "
                  "along the diagonals, and win in 5 moves."),
       .moral = N_("Fours with gaps are the ones that get overlooked."), .moves = 5}}},
    {"which-end",
     N_("Which end to block"),
     GMK_FREESTYLE,
     {{STEP_DEFEND, GMK_BLACK, "g5 d6 g6 h7 h9", "f7 g7 g8 i8 h8", "f8",
       .text = N_("The two ends of a three are seldom equally good. Block one, and the attacker "
                  "can still make a four at the other. So block the end where that four would meet "
                  "more enemy stones. You are Black: only one end holds."),
       .moral = N_("After j8, White would have played a four on f8 and then forked on f6.")},
      {STEP_DEFEND, GMK_BLACK, "f6 g7 k8 g9 g10", "f8 i8 h10 i10 g8", "h8",
       .text = N_("White's three in row 8 has a gap, so there are three ways to block it. For "
                  "each, ask which four White has left, and what it leads to."),
       .moral =
           N_("Either end would have left White a four on h8, in line with the stone on h10.")},
      {STEP_DEFEND, GMK_WHITE, "g7 i7 i8 i6", "f8 f9 g10", "i9",
       .text = N_("You are White. Your own stones count too: a block is best where it also works "
                  "with them. Which end holds?"),
       .moral = N_("i9 makes a two with f9. After i5, Black would have had time to prepare a "
                   "four-three on i9.")},
      {STEP_DEFEND, GMK_BLACK, "g7 j7 g8 g11", "h7 h9 i9 g9", "j9",
       .text = N_("You are Black. One end of White's three leads towards more white stones, and "
                  "the other does not. Block the right one."),
       .moral = N_("After f9, a four on j9 would have lined up with h7. Shut the attacker out of "
                   "the side where the stones are.")}}},
    {"threats",
     N_("Continuous threats"),
     GMK_FREESTYLE,
     {{STEP_WIN, GMK_WHITE, "h6 k7 h8 f9 l7", "g7 h7 i9 j9", "i8",
       .text = N_("Open threes force a reply too, so threes and fours can be chained up to a fork. "
                  "This is a win by continuous threats, or VCT. You are White. Make a three whose "
                  "new stone prepares a fork."),
       .moral = N_("The three on i8 also made a two in column i, and that was the missing half of "
                   "the fork."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "h6 g7 i7 j8 i9", "g6 f7 h9 k9 j9", "h8 i8",
       .text = N_("A three can be blocked in more than one way, so your plan must work against "
                  "each. Choose threats that add a stone to another of your rows. You are Black: "
                  "win in 4 moves."),
       .moral =
           N_("Each threat left something behind for the next. That is how to tell a good one."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "h7 j7 i8 g9", "f6 j8 f10 j9", "g10",
       .text = N_("Work backwards. A fork on g7 would need one more stone in column g. Which three "
                  "puts it there? Win in 4 moves."),
       .moral = N_("First find the fork that is one stone short, and then the threat that supplies "
                   "the stone."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "i5 h7 i8 g9", "f8 g8 j9 g11", "i7",
       .text = N_("A longer chain: two threes, and then the fork. You are Black. Win in 5 moves."),
       .moral = N_("White answered every time, and never had a move to spare."), .moves = 5}}},
    {"initiative",
     N_("The initiative"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_BLACK, "f8 g8 h8 i8 f6", "e8 j8 h9 g10 i6", "e8 j8",
       .text = N_("The side that makes the threats has the initiative: the other only answers. But "
                  "threats get used up. Black played a three and a four in row 8 with no plan. "
                  "That row is dead now, and White has gained stones on e8 and j8. Keep your "
                  "threes and fours until they lead somewhere.")},
      {STEP_WIN, GMK_BLACK, "j9 j10 k7 l6 e6", "g8 h8 i8 f11 l9", "j8",
       .text =
           N_("To take the initiative back, block with a stone that makes a threat of your own. "
              "White has an open three. Choose the end that works for you, and go on to win."),
       .moral = N_("Your block was a fork as well. White could make a four, but that only puts off "
                   "the end."),
       .moves = 4},
      {STEP_WIN, GMK_WHITE, "h6 h7 h8 e11 k4", "f9 g9 i10 j11", "h9",
       .text = N_("Now you are White, and Black has an open three. One block only defends. Play "
                  "the other, and win."),
       .moral = N_("A move that you had to make anyway has won the game."), .moves = 4},
      {STEP_WIN, GMK_BLACK, "e10 f10 g10 i9 j8 d5", "d10 h7 h8 h9 k11 l5", "h10",
       .text = N_("Best of all is a block that makes a four, since the other side has no time even "
                  "for a four in reply. Win in 3 moves."),
       .moral = N_("The block was a four-three, so White never moved freely again."), .moves = 3},
      {STEP_WIN, GMK_WHITE, "f6 g7 h8 e10 l5", "i10 i11 j9 k9", "i9",
       .text = N_("You are White. Before you block a three, look at what each block would make for "
                  "you. Win in 4 moves."),
       .moral = N_("Whoever blocks with a threat has taken the initiative."), .moves = 4}}},
    {"quiet",
     N_("Quiet moves"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "j6 i7 h8 h9 h7 k6", "g9 j9 i10 m10 h10", "h6 j7",
       .text = N_("A quiet move makes no three and no four, but prepares them. Black has just "
                  "played k6. It looks harmless, yet it threatens a four-three at h6 and a double "
                  "three at j7, and no white stone stops everything. When your threats lead "
                  "nowhere yet, look for such a move.")},
      {STEP_WIN, GMK_BLACK, "h7 h8 g9 h9 i9", "g7 k7 l9 h10 j9", "i6",
       .text =
           N_("You have two closed threes, but no fork yet. Keep your fours. Find the quiet stone "
              "that lines up with f9, where you can make a four, and also prepares a second fork."),
       .moral = N_("i6 threatened a four-three at f9 and a double three at i7. A quiet move is "
                   "safe only while the other side has no attack of its own."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "f7 g7 h7 g8", "g9 j9 i12 i7", "f9",
       .text = N_("A quiet move often comes in the middle of an attack. Start with an open three, "
                  "and then prepare a four-three. Win in 5 moves."),
       .moral =
           N_("A move that prepares a four-three is as urgent as a three, and harder to answer."),
       .moves = 5},
      {STEP_WIN, GMK_BLACK, "i6 f7 g8 h8", "g7 h7 h9 j11", "f8",
       .text = N_("Make a three in row 8. Once it is blocked, find the quiet stone that prepares "
                  "two forks. Win in 5 moves."),
       .moral = N_("White could stop either fork, but not both."), .moves = 5},
      {STEP_WIN, GMK_BLACK, "i6 j7 i8 h9", "f7 h7 g10 i12", "j6 k8",
       .text = N_("No help this time. Look for a stone that makes several twos at once, and win in "
                  "5 moves."),
       .moral = N_("The more twos a stone makes, the less one block can do about it."),
       .moves = 5}}},
    {"exact",
     N_("Exactly five"),
     GMK_STANDARD,
     {{STEP_WIN, GMK_BLACK, "d8 e8 f8 h8 i8 g10 h10 i10 k10", "c8 j8 f10 g9 h6 i9 e6 k7 l5", "j10",
       .text = N_("So far the rule was freestyle, where five or more wins. Under the standard "
                  "rule, used in tournaments, it must be exactly five: six in a row, called an "
                  "overline, counts for nothing. You are Black. Win in one move."),
       .moral = N_("g8 would have made six."), .moves = 1},
      {STEP_WIN, GMK_WHITE, "d8 e8 f8 h8 i8 k5", "c8 g10 h10 i10 g6", "f10 j10",
       .text =
           N_("Now you are White. Black seems to threaten g8. Count the stones before you block."),
       .moral = N_("A row that can only become six is no threat."), .moves = 2}}},
    {"fouls",
     N_("Renju's fouls"),
     GMK_RENJU,
     {{STEP_FOUL, GMK_WHITE, "f8 g8 h9 h10", "g9 i10 f6 j7", "h8",
       .text = N_("Moving first is a big advantage, so renju forbids three things to Black alone. "
                  "They are called fouls. The first is the double three. Show the point where "
                  "Black may not play."),
       .moral = N_("It would make two open threes at once.")},
      {STEP_FOUL, GMK_WHITE, "e8 f8 g8 i9 i10 i11", "d8 i12 g9 h10 f6 j6", "i8",
       .text = N_("The second foul is the double four. Show the forbidden point."),
       .moral = N_("It would make two fours at once.")},
      {STEP_FOUL, GMK_WHITE, "e8 f8 g8 i8 j8", "d8 k8 g9 h10 f6", "h8",
       .text =
           N_("The third foul is the overline: six or more in a row. Show the forbidden point."),
       .moral = N_("White has no fouls, and even wins with an overline.")},
      {STEP_WIN, GMK_BLACK, "e8 f8 g8 i9 i10 k5 l5 m6 m7", "d8 g9 h10 f6 k7 e11 l10 n9 g4", "i8",
       .text = N_(
           "That leaves Black just one fork: the four-three. You are Black. Win without a foul."),
       .moral = N_("In renju, every attack of Black's aims at a four-three."), .moves = 3}}},
    {"traps",
     N_("Trapping Black"),
     GMK_RENJU,
     {{STEP_WIN, GMK_WHITE, "f8 g8 h9 h10 m3", "j6 k5 l4 g9", "i7",
       .text = N_("A foul is forbidden even when it would block a four. So White can win with a "
                  "four whose only block is a foul. You are White, and h8 is forbidden to Black. "
                  "Aim a four at it."),
       .moral = N_("As Black, watch your own forbidden points. As White, hunt them."), .moves = 2},
      {STEP_WIN, GMK_WHITE, "d7 f8 f9 g9 h10 g12 g8", "e7 f7 h7 h8 h9 j11", "h5",
       .text =
           N_("Black has no forbidden point yet. But your fours decide where Black's next stones "
              "go. Force a black stone that turns g7 into a foul, and then aim a four at g7."),
       .moral = N_("The forced stone on h6 made g7 a double three."), .moves = 3},
      {STEP_WIN, GMK_WHITE, "e7 i7 g8 h8 i10 k6", "g7 j7 h9 g10 h10", "f11",
       .text = N_("This one is from a game. Find Black's forbidden point first, and then the row "
                  "of yours that runs through it."),
       .moral = N_("A four with a gap will do, if the gap is the forbidden point."), .moves = 2},
      {STEP_WIN, GMK_WHITE, "f7 f8 h8 g9 i9 h7", "g7 i7 j7 k7 i8", "k6 g10",
       .text = N_("Your row through the forbidden point has only two stones yet. Add a third, and "
                  "then make the four. Win in 3 moves."),
       .moral = N_(
           "A three that points at a foul is often a win, since Black cannot block on that side."),
       .moves = 3}}},
    {"swap2",
     N_("A fair start: Swap2"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "h8 k11", "i9", "",
       .text = N_("With a free start, Black can force a win. Swap2 makes it fair, as when one "
                  "child cuts the cake and the other picks. The first player puts down two black "
                  "stones and a white one. The second then takes Black, takes White, or adds a "
                  "stone of each colour and hands the choice back.")},
      {STEP_CHOOSE, GMK_WHITE, "h8 h9 i8", "a1 b13", "h8 h9 i8",
       .text =
           N_("Your opponent has added two stones, so the choice is yours. White moves next. Count "
              "each side's twos, and see whose stones have room. Which colour do you take?"),
       .moral = N_("Black has three open twos, and wins by force even though White moves first.")},
      {STEP_CHOOSE, GMK_WHITE, "b2 n3 c14", "h8 i8", "h8 i8",
       .text = N_(
           "Choose again. Black has a stone more, and White moves next. Which colour do you take?"),
       .moral = N_("Stones near the edge do little, so White wins by force. When you place the "
                   "stones yourself, leave a position where you would take either side.")}}},
    {"swap2-place",
     N_("Placing a Swap2 opening"),
     GMK_FREESTYLE,
     {{STEP_EVEN, GMK_BLACK, "h8", "i9", "k11",
       .text = N_("When you place the three stones, the other player picks a side. So your aim is "
                  "an even game. Two are down. Which third stone is fairest: h9, k11 or a1?"),
       .moral = N_("Close together, Black's stones are too strong, and in the corner one is "
                   "wasted. In between lies an even game."),
       .choices = "h9 k11 a1"},
      {STEP_EVEN, GMK_BLACK, "c3", "e4", "d4",
       .text = N_("Near the edge there is less room, and here White's stone is on the open side. "
                  "Which third stone is fairest: d4, d2 or l12?"),
       .moral = N_("The edge weakens Black so much that Black may have a two. Many tournament "
                   "openings look like this."),
       .choices = "d4 d2 l12"},
      {STEP_EVEN, GMK_BLACK, "h8", "i8", "l9",
       .text = N_("Remember that White moves next, which is worth about a stone. Which third stone "
                  "is fairest: i9, l9 or o15?"),
       .moral =
           N_("A stone that is near, but in no row with the first, helps Black only a little."),
       .choices = "i9 l9 o15"},
      {STEP_EVEN, GMK_BLACK, "h8 k11", "i9 j8", "h9",
       .text = N_("Now you are the second player, and are adding two stones. Your white one on j8 "
                  "has made a two. Which black one evens it out: h9, l12 or b13?"),
       .moral = N_("A two for a two. Place an opening that you have studied: it is even on the "
                   "board, but you know it better."),
       .choices = "h9 l12 b13"}}},
    {"shape",
     N_("First moves and shape"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_BLACK, "h8", "", "h9 i9 i8 i7 h7 g7 g8 g9",
       .text = N_("Start in the centre, where rows have room in all four directions. As White, "
                  "answer on one of the eight points around it. From then on a good stone does two "
                  "jobs: it makes twos of your own, and stands in the way of the other side's.")},
      {STEP_DEFEND, GMK_WHITE, "h8 i8 g10", "h9 i7", "g8",
       .text = N_("You are White, and Black has an open two already. Stay close, or the game is "
                  "lost by force. Choose among g8, m12 and c3."),
       .moral = N_("A stone far from the others does nothing, and the other side cannot be given a "
                   "free move."),
       .choices = "g8 m12 c3"},
      {STEP_MAKE, GMK_BLACK, "h8 i9", "h9 j10", "i7 i8 j8",
       .text = N_("White has closed your two. The strongest small shape is a triangle, whose sides "
                  "are all rows. Make two new open twos with one stone."),
       .moral = N_("White can block only one side of a triangle at a time."),
       .shape = GAIN_DOUBLE_TWO},
      {STEP_MAKE, GMK_BLACK, "h8 j9", "i8 i9", "j6 h11",
       .text = N_("Stones a knight's move apart share no row, but their rows cross in many places. "
                  "Find a crossing that White has not spoiled, and make two open twos."),
       .moral = N_("Shapes with gaps are as strong as solid ones, and easier to overlook."),
       .shape = GAIN_DOUBLE_TWO},
      {STEP_WIN, GMK_BLACK, "j9 h10 j10", "e6 i9 c5", "i10 h12",
       .text = N_("White has played two stones far away, and you have built a triangle. See what "
                  "that is worth: win in 5 moves."),
       .moral = N_("Three stones in good shape were enough."), .moves = 5}}},
    {"no-room",
     N_("Threes without room"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "g8 h8 i8", "e8 k8", "f8 j8",
       .text =
           N_("This three has both ends free, and yet it is no open three. An open four needs six "
              "points, and between White's stones there are only five. Black can make a four at f8 "
              "or j8, but then one block stops it. The edge of the board takes room away too.")},
      {STEP_DEFEND, GMK_WHITE, "a9 b10 c11 h7 i7 j7", "g9 i9 f6 k10 d7", "g7 k7",
       .text = N_("You are White. No stone touches either of Black's threes, but only one of them "
                  "has room. Block it."),
       .moral = N_("The three from a9 starts at the edge, which closes it as a stone would.")},
      {STEP_DEFEND, GMK_WHITE, "g8 h8 i8", "e8 g9 h7 i9", "f8 j8 k8",
       .text = N_("Your stone on e8 leaves Black just one way to an open four. So this three can "
                  "be stopped on three points. Can you find the one that does not touch it?"),
       .moral = N_("f8, j8 and k8 all hold. A block from a distance gives you one more point to "
                   "choose from.")},
      {STEP_WIN, GMK_WHITE, "f11 g11 h11 k4 c6", "d11 j11 g7 h7 i6 i5", "i7",
       .text = N_("Black has three in a row. Count its room before you spend a move on it. You are "
                  "White: win in 4 moves."),
       .moral =
           N_("That row was good for one four and no more, so your double three was fast enough."),
       .moves = 4},
      {STEP_WIN, GMK_BLACK, "f8 g8 h9 h10 j4 k4 l5 l6", "d8 j8 g9 i10 f6 g11 i7 e4", "l4",
       .text = N_("Your twos cross in two places, but only one of them makes a real double three. "
                  "Win in 3 moves."),
       .moral = N_("On h8, the three in row 8 would have had no room between d8 and j8."),
       .moves = 3}}},
    {"false-threes",
     N_("False threes in renju"),
     GMK_RENJU,
     {{STEP_FOUL, GMK_WHITE, "f8 g8 h9 h10 j4 k4 l5 l6", "d8 j8 g9 i10 f6 g11 i7 e4", "l4",
       .text = N_(
           "A double three is a foul only if both threes could become open fours. One that could "
           "not is a false three. Black's twos cross on h8 and on l4. Which point is forbidden?"),
       .moral = N_("Black may play h8, since the three in row 8 has no room.")},
      {STEP_FOUL, GMK_WHITE, "c8 f8 g8 k8 h9 h10 j3 k3 l4 l5", "g9 i10 f6 g11 i7 e5 e10 j6 j12",
       "l3",
       .text = N_("Black's own stones can spoil a three, because six in a row is no five. Which is "
                  "forbidden, h8 or l3?"),
       .moral = N_(
           "After h8, any four in row 8 would have one end that makes six, with c8 or with k8.")},
      {STEP_FOUL, GMK_WHITE, "f8 i8 h9 h10 g4 g5 g6 k12 l12 m11 m10",
       "g3 g9 i9 i10 f7 j7 j9 g11 f5 e6", "m12",
       .text = N_("A three is also false if the move that would make its open four is itself a "
                  "foul. Which is forbidden, h8 or m12?"),
       .moral = N_("After h8, the three in row 8 would need g8, and that would be a double four "
                   "with column g.")},
      {STEP_WIN, GMK_BLACK, "e8 f8 g8 i9 i10 j7 k6", "d8 g10 m4 h10 f6 j9 h7", "i8",
       .text = N_("You are Black. Your best point seems to make a four and two threes, which would "
                  "be a foul. Look again, and win."),
       .moral = N_("The three on the diagonal had no room, so i8 was a plain four-three."),
       .moves = 3},
      {STEP_WIN, GMK_WHITE, "d12 g12 h12 i12 l12", "g7 h7 i6 i5", "i7",
       .text =
           N_("You are White. A false three needs no answer. Check Black's, and win in 4 moves."),
       .moral = N_("Black could make a four, but never an open one."), .moves = 4}}},
    {"counter",
     N_("Defending by counter-attack"),
     GMK_FREESTYLE,
     {{STEP_READ, GMK_WHITE, "f8 g8 h8 h9 h10 e4", "e5 e6 e7 g9 i9 g10 i7", "e8 e9",
       .text =
           N_("Against two threats one block is too few. But a four gives you a stone for free, "
              "since it must be answered. So before you give up, look at every four that you can "
              "make, as here at e8 and e9. One that also blocks something is the one to try.")},
      {STEP_DEFEND, GMK_WHITE, "f8 g8 h8 h9 h10 e4", "e5 e6 e7 g9 i9 g10 i7", "e8",
       .text = N_(
           "You are White, and Black has made a double three. Stop one of the threes with a four."),
       .moral = N_("Black must block on e9, and then you have time for the other three.")},
      {STEP_DEFEND, GMK_WHITE, "f8 g8 h8 h9 h10 l11", "i11 j11 k11 g9 i9 f10", "h11",
       .text = N_("Again a double three. You have two fours, and the wrong one would hand Black a "
                  "stone on the very point that you need."),
       .moral = N_("Always ask where the forced block will land.")},
      {STEP_DEFEND, GMK_BLACK, "h5 d6 f6 g6 f9", "h6 h7 g8 h8 f7", "e6",
       .text = N_("You are Black. White threatens a four-three on h9, and has so many twos that "
                  "taking that point loses too. Spoil the fork with a four."),
       .moral =
           N_("e6 closes White's diagonal, and after the forced block it is still your move.")},
      {STEP_DEFEND, GMK_BLACK, "h5 d6 e6 f6 g6 i7 f8 f9 h10 j11", "c6 h6 f7 h7 g8 h8 h9 j9 i10 k9",
       "g9",
       .text = N_("You are Black, and no plain block of White's three holds. Find the one block "
                  "that is also a four."),
       .moral = N_("Keep your fours until they do a job like this. Once played, they are gone.")}}},
};

const int lessons_count = COUNT_OF(lessons);

int lessons_number_for_theme(puzzle_kind theme)
{
    static const char *const names[PUZZLE_KINDS] = {
        [PUZZLE_FINISH] = "open-four", [PUZZLE_FORK] = "double-three",
        [PUZZLE_FOURS] = "fours",      [PUZZLE_THREES] = "threats",
        [PUZZLE_QUIET] = "quiet",      [PUZZLE_TRAP] = "traps",
        [PUZZLE_BLOCK] = "which-end",  [PUZZLE_PREVENTION] = "see-forks",
        [PUZZLE_COUNTER] = "counter",  [PUZZLE_HOLD] = "which-end"};
    int index = 0;
    while (index < lessons_count - 1 && strcmp(lessons[index].name, names[theme]) != 0)
        index++;
    return index + 1;
}
