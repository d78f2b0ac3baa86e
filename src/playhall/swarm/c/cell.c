/* A Swarm cell that walks to its team's target, and keeps off tiles where it would die.
 *
 *     cc -o cell cell.c
 *     playhall swarm run --wait-for 1 &
 *     ./cell $(playhall swarm key) 1
 */
#include "swarm.h"

/* The tactic: change this. It runs without the lock, so the board may change; swarm_step checks the step again. */
static int64_t choose_step(const struct swarm_cell *cell) {
    static const int steps[][2] = {{0, 0}, {0, -1}, {-1, 0}, {1, 0}, {0, 1}};
    const struct swarm_memory *m = &cell->memory;
    int64_t best = cell->place, lowest = INT64_MAX;
    if (cell->target == SWARM_NOWHERE) return best;
    for (int n = 0; n < 5; n++) {
        int64_t place = swarm_beside(m, cell->place, steps[n][0], steps[n][1]);
        if (place == SWARM_NOWHERE || (place != cell->place && m->tiles[place] != SWARM_EMPTY)) continue;
        int64_t cost = 10 * swarm_distance(m, place, cell->target) + rand() % 10;
        if (swarm_killer(m, place, cell->team)) cost += 100;
        if (cost < lowest) lowest = cost, best = place;
    }
    return best;
}

int main(int argc, char **argv) {
    static struct swarm_cell cell;
    if (argc != 3) {
        fprintf(stderr, "Usage: %s KEY TEAM, where `playhall swarm key` prints the KEY.\n", argv[0]);
        return 2;
    }
    const char *refusal = swarm_join(&cell, (key_t)strtol(argv[1], NULL, 0), atoi(argv[2]));
    if (refusal) {
        fprintf(stderr, "%s\n", refusal);
        return 1;
    }
    printf("Process %d plays for team %d.\n", (int)cell.pid, (int)cell.team);
    fflush(stdout);

    while (swarm_wait(&cell)) swarm_step(&cell, choose_step(&cell));
    swarm_leave(&cell);

    const struct swarm_header *header = cell.memory.header;
    if (swarm_signal) return 128 + swarm_signal;
    if (cell.died) puts("Died, surrounded.");
    else if (header->phase != SWARM_OVER) puts("This cell was taken off the board, or the arena was removed.");
    else if (header->winner) printf("The game is over. Team %d wins.\n", (int)header->winner);
    else puts("The game is over. A draw.");
    return 0;
}
