#include "library/book_walk.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    int parent; /* its place in the queue */
    gmk_point move;
    gmk_color to_move;
    char label[ANSWER_LABEL_SIZE];
} waiting_position;

static board board_of(const waiting_position *queue, int place, const board *start)
{
    board b = *start;
    for (; place > 0; place = queue[place].parent) {
        if (!point_is_pass(queue[place].move))
            board_set(&b, queue[place].move, color_other(queue[place].to_move));
    }
    return b;
}

int book_walk(const any_book *book, const board *b, gmk_color to_move, int most,
              position_visitor *visit, void *context)
{
    waiting_position *queue = calloc((size_t)most, sizeof *queue);
    library_answer *answer = calloc(1, sizeof *answer);
    int lines = 1;
    for (int next = 0, count = queue && answer; next < count; next++) {
        const board here = board_of(queue, next, b);
        const gmk_color mover = next ? queue[next].to_move : to_move;
        book->look_up(book->context, &here, mover, answer);
        if (visit)
            visit(answer, queue[next].label, context);
        int ways_on = 0;
        for (const library_move *move = answer->moves; move < answer->moves + answer->count;
             move++) {
            ways_on += move_goes_on(move);
            if (!move_goes_on(move) || count == most)
                continue;
            queue[count] = (waiting_position){next, move->at, color_other(mover), ""};
            memcpy(queue[count++].label, move->label, sizeof move->label);
        }
        lines += max_int(ways_on - 1, 0);
    }
    if (answer)
        answer_free(answer);
    free(answer);
    free(queue);
    return lines;
}
