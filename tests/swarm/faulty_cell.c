/* A cell that joins properly, says so, and then goes wrong in the way that its third argument names. */
#include "swarm.h"

static struct swarm_cell cell;

static void spin(void) {
    for (volatile bool forever = true; forever;) continue;
}

static void leave_half_a_move(struct swarm_memory *m) {
    m->tiles[swarm_first_place(m, 9)] = (int8_t)cell.team;
    m->tiles[m->place[0]] = SWARM_EMPTY;
}

static void send_nonsense(struct swarm_memory *m) {
    static struct { long reader; char text[8000]; } message;
    const char *texts[] = {"", "\xff\x1b[2J", "TARGET -1 999999", "TARGET", "LEADER 1", "LEADER x"};
    for (int64_t row = 0; row < cell.row; row++) {
        for (size_t n = 0; n < sizeof texts / sizeof *texts; n++) swarm_send(m, cell.queue, row, texts[n]);
        message.reader = (long)m->pid[row];
        memset(message.text, '9', sizeof message.text);
        memcpy(message.text, "TARGET 1 ", 9);
        msgsnd(cell.queue, &message, sizeof message.text, 0);
    }
}

static int64_t *column(struct swarm_memory *m, const char *name) {
    const char *names[] = {"pid", "born", "team", "place", "rank", "turns", "unread", "seen", "woke"};
    int n = 0;
    while (strcmp(names[n], name)) n++;
    return m->pid + n * m->capacity;
}

int main(int argc, char **argv) {
    struct swarm_memory *m = &cell.memory;
    if (argc < 4 || swarm_join(&cell, (key_t)strtol(argv[1], NULL, 0), atoi(argv[2]))) return 1;
    const char *fault = argv[3];
    if (strstr(fault, "locked")) swarm_lock(&cell), leave_half_a_move(m);
    if (strstr(fault, "no-undo")) semop(cell.semaphore, &(struct sembuf){0, -1, 0}, 1);
    if (strstr(fault, "messages")) send_nonsense(m);
    if (strstr(fault, "writes")) {
        swarm_lock(&cell);
        column(m, argv[4])[cell.row] = strtoll(argv[5], NULL, 10);
        if (!strstr(fault, "keeps")) swarm_unlock(&cell);
    }
    printf("Process %d plays for team %d.\n", (int)cell.pid, (int)cell.team);
    fflush(stdout);
    if (strstr(fault, "crashes")) raise(SIGKILL);
    if (strstr(fault, "stops")) raise(SIGSTOP);
    if (strstr(fault, "spins")) spin();
    while (swarm_wait(&cell)) swarm_step(&cell, cell.place);
    swarm_leave(&cell);
    return 0;
}
