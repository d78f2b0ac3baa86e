/* One cell of a Swarm battle, for Linux and C11. Include it before any other header. cell.c shows its use.
 *
 *     swarm_join    once
 *     swarm_wait    until it is this cell's turn; false when the cell is done
 *     swarm_step    die, or step
 *     swarm_leave   once
 */
#ifndef SWARM_H
#define SWARM_H

#ifndef _GNU_SOURCE
#define _GNU_SOURCE /* for semtimedop */
#endif
#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/sem.h>
#include <sys/shm.h>
#include <unistd.h>

#include "swarm_roster.h"

struct swarm_cell {
    struct swarm_memory memory;
    int segment, semaphore, queue; /* the ids that ipcs shows */
    int64_t pid, team, row;
    int64_t place;  /* where it stands */
    int64_t target; /* the place that its leader last named, or SWARM_NOWHERE */
    double due;     /* when its next turn is, or 0 */
    bool died;
    struct {
        int64_t rank, target;
    } told[SWARM_MOST_CELLS + SWARM_MOST_KEEPERS]; /* as a leader: the last order to each row */
};

static volatile sig_atomic_t swarm_signal; /* the signal that asked this cell to stop, or 0 */

static inline void swarm_note_signal(int number) { swarm_signal = number; }

static inline void swarm_sleep(double seconds) {
    if (seconds > 0) usleep((useconds_t)(seconds * 1e6));
}

/* The board */

static inline int64_t swarm_distance(const struct swarm_memory *m, int64_t one, int64_t other) {
    int64_t width = m->header->width;
    return llabs(one % width - other % width) + llabs(one / width - other / width);
}

/* The place that is dx to the right and dy down, or SWARM_NOWHERE if that is off the board. */
static inline int64_t swarm_beside(const struct swarm_memory *m, int64_t place, int dx, int dy) {
    int64_t width = m->header->width, x = place % width + dx, y = place / width + dy;
    return x < 0 || x >= width || y < 0 || y >= m->header->height ? SWARM_NOWHERE : y * width + x;
}

/* The enemy team that has two cells around this place, or 0. */
static inline int swarm_killer(const struct swarm_memory *m, int64_t place, int64_t team) {
    int around[INT8_MAX + 1] = {0};
    for (int dy = -1; dy <= 1; dy++)
        for (int dx = -1; dx <= 1; dx++) {
            int64_t near = swarm_beside(m, place, dx, dy);
            int other = near == SWARM_NOWHERE || near == place ? SWARM_EMPTY : m->tiles[near];
            if (other > 0 && other != team && ++around[other] == 2) return other;
        }
    return 0;
}

/* The lock */

struct swarm_hold {
    int pid; /* 0 if the lock is free */
    time_t taken;
};

static inline struct swarm_hold swarm_holder(const struct swarm_cell *cell) {
    struct semid_ds status = {0};
    union { int value; struct semid_ds *status; } argument = {.status = &status};
    if (semctl(cell->semaphore, 0, GETVAL) != 0 || semctl(cell->semaphore, 0, IPC_STAT, argument) < 0)
        return (struct swarm_hold){0, 0};
    return (struct swarm_hold){semctl(cell->semaphore, 0, GETPID), status.sem_otime};
}

/* Kill a holder if it is a cell. If it died without SEM_UNDO, the first member that runs frees the lock. */
static inline void swarm_end_hold(struct swarm_cell *cell, struct swarm_hold hold) {
    struct swarm_memory *m = &cell->memory;
    bool joined = m->header->holder == hold.pid, alive = swarm_look_up(hold.pid).alive;
    int64_t first = 0;
    for (int64_t row = 0; row < m->header->rows; row++) {
        struct swarm_process member = swarm_member(m, row);
        if (member.alive && m->pid[row] == hold.pid && m->team[row] > 0) joined = true;
        if (member.alive && !member.suspended && !first) first = m->pid[row];
    }
    struct swarm_hold latest = swarm_holder(cell);
    if (hold.pid <= 0 || latest.pid != hold.pid || latest.taken != hold.taken) return;
    union { int value; struct semid_ds *status; } one = {.value = 1};
    if (alive && joined) kill(hold.pid, SIGKILL);
    if (!alive && (!first || first == cell->pid)) semctl(cell->semaphore, 0, SETVAL, one);
}

static inline bool swarm_enrolled(const struct swarm_cell *cell) {
    return cell->row != SWARM_NOBODY && cell->memory.pid[cell->row] == cell->pid;
}

/* Take the lock, and find the memory whole. False if the arena is gone, or a signal came and the lock stays held. */
static inline bool swarm_lock(struct swarm_cell *cell) {
    struct swarm_memory *m = &cell->memory;
    struct sembuf take = {0, -1, SEM_UNDO}; /* SEM_UNDO: the kernel gives it back if this process dies */
    struct timespec patience = {1, 0};
    struct swarm_hold hold = {0, 0};
    double since = 0;
    while (semtimedop(cell->semaphore, &take, 1, &patience) < 0) {
        if (errno != EAGAIN && errno != EINTR) return false;
        struct swarm_hold latest = swarm_holder(cell);
        if (errno == EINTR || latest.pid != hold.pid || latest.taken != hold.taken) hold = latest, since = swarm_now();
        if (swarm_signal && swarm_now() - since > 2 * SWARM_LONGEST_HOLD) return false;
        if (swarm_now() - since >= SWARM_LONGEST_HOLD) swarm_end_hold(cell, hold);
    }
    bool unfinished = m->header->busy;
    m->header->holder = cell->pid;
    m->header->busy = true;
    if (swarm_enrolled(cell)) m->seen[cell->row] = m->woke[cell->row] = (int64_t)(swarm_now() * 1e9);
    if (unfinished || swarm_now() - m->header->swept_at > 2 * SWARM_LONGEST_SLEEP) swarm_sweep(m, cell->queue);
    return true;
}

static inline void swarm_unlock(struct swarm_cell *cell) {
    struct sembuf give = {0, 1, SEM_UNDO};
    cell->memory.header->busy = false;
    semop(cell->semaphore, &give, 1);
}

/* Leaving */

/* Give up the row, and remove the arena if nobody else needs it. The result can still be read afterwards. */
static inline void swarm_leave(struct swarm_cell *cell) {
    struct swarm_memory *m = &cell->memory;
    if (!swarm_lock(cell)) return;
    if (swarm_enrolled(cell)) swarm_strike(m, cell->queue, cell->row);
    swarm_sweep(m, cell->queue);
    for (int64_t row = 0; row < m->header->rows; row++)
        if (m->pid[row] && (m->team[row] < 0 || (m->header->phase != SWARM_OVER && !swarm_member(m, row).suspended))) {
            swarm_unlock(cell);
            return;
        }
    struct shmid_ds status;
    if (shmctl(cell->segment, IPC_STAT, &status) == 0 && (status.shm_perm.mode & SHM_DEST)) {
        swarm_unlock(cell); /* a new arena may have taken this one's place, under the same lock */
        return;
    }
    msgctl(cell->queue, IPC_RMID, NULL);
    shmctl(cell->segment, IPC_RMID, NULL);
    semctl(cell->semaphore, 0, IPC_RMID); /* last: whoever waits for it starts again, and finds nothing */
}

/* Joining */

static inline bool swarm_attach(struct swarm_cell *cell, key_t key) {
    struct shmid_ds status;
    cell->segment = shmget(key, 0, 0), cell->semaphore = semget(key, 0, 0), cell->queue = msgget(key, 0);
    if (cell->segment < 0 || cell->semaphore < 0 || cell->queue < 0) return false;
    if (shmctl(cell->segment, IPC_STAT, &status) < 0 || status.shm_segsz < sizeof(struct swarm_header)) return false;
    if (status.shm_perm.cuid != geteuid() || (status.shm_perm.mode & 077) || !status.shm_nattch) return false;
    struct swarm_header *header = shmat(cell->segment, NULL, 0);
    if (header == (void *)-1) return false;
    if (memcmp(header->magic, SWARM_MAGIC, sizeof header->magic) || header->lock != cell->semaphore) {
        shmdt(header);
        return false;
    }
    cell->memory = swarm_memory_at(header);
    return true;
}

/* An empty tile: of the team's home if there is one, or else any where a cell would not die at once. */
static inline int64_t swarm_first_place(const struct swarm_memory *m, int64_t team) {
    int64_t best = SWARM_NOWHERE, start = rand() % m->area;
    for (int64_t n = 0; n < m->area; n++) {
        int64_t place = (start + n) % m->area;
        if (m->tiles[place] != SWARM_EMPTY) continue;
        if (m->homes[place] == team) return place;
        if (best == SWARM_NOWHERE || swarm_killer(m, best, team)) best = place;
    }
    return best;
}

static inline const char *swarm_enrol(struct swarm_cell *cell) {
    struct swarm_memory *m = &cell->memory;
    int64_t row = 0;
    swarm_sweep(m, cell->queue);
    if (m->header->phase == SWARM_OVER) return "The game in that arena is over.";
    while (row < m->capacity && m->pid[row]) row++;
    cell->place = swarm_first_place(m, cell->team);
    if (row == m->capacity || m->header->cells >= SWARM_MOST_CELLS || cell->place == SWARM_NOWHERE)
        return "The arena is full.";
    if (row >= m->header->rows) m->header->rows = row + 1;
    m->born[row] = swarm_look_up(cell->pid).born;
    m->team[row] = cell->team;
    m->place[row] = cell->place;
    m->rank[row] = ++m->header->joined;
    m->turns[row] = m->unread[row] = 0;
    m->seen[row] = m->woke[row] = (int64_t)(swarm_now() * 1e9);
    *(volatile int64_t *)&m->pid[row] = cell->pid; /* last: the row counts from here */
    cell->row = row;
    swarm_rebuild(m, cell->queue);
    swarm_judge(m);
    return NULL;
}

/* Join a team, waiting up to ten seconds for the arena to appear. Gives NULL, or the reason why it could not.
 * From here on, Ctrl-C, SIGTERM and a hang-up only set swarm_signal, so that the cell can leave properly. */
static inline const char *swarm_join(struct swarm_cell *cell, key_t key, int team) {
    if (team < 1 || team > SWARM_MOST_TEAMS) return "A team is a number from 1 to 99.";
    memset(cell, 0, sizeof *cell);
    cell->pid = getpid(), cell->team = team, cell->row = SWARM_NOBODY, cell->target = SWARM_NOWHERE;
    srand((unsigned)cell->pid);
    for (double deadline = swarm_now() + 10; !swarm_attach(cell, key); swarm_sleep(0.05))
        if (swarm_now() > deadline) return "No arena of version " SWARM_MAGIC " has that key. Start a game first.";
    struct sigaction action = {.sa_handler = swarm_note_signal};
    sigaction(SIGINT, &action, NULL);
    sigaction(SIGTERM, &action, NULL);
    sigaction(SIGHUP, &action, NULL);
    if (!swarm_lock(cell)) return "The arena was removed.";
    const char *refusal = swarm_enrol(cell);
    swarm_unlock(cell);
    if (refusal) swarm_leave(cell);
    return refusal;
}

/* Messages */

static inline void swarm_read_orders(struct swarm_cell *cell) {
    struct swarm_header *header = cell->memory.header;
    struct swarm_message message;
    int x, y;
    for (int n = 0; n < SWARM_MOST_MESSAGES && swarm_receive(cell->queue, cell->pid, &message); n++)
        if (sscanf(message.text, "TARGET %3d %3d", &x, &y) == 2 && x >= 0 && x < header->width && y >= 0 &&
            y < header->height)
            cell->target = y * header->width + x;
    cell->memory.unread[cell->row] = 0;
}

/* Aim at the nearest enemy, and tell each teammate that has read its last order. */
static inline void swarm_lead(struct swarm_cell *cell) {
    struct swarm_memory *m = &cell->memory;
    int64_t target = SWARM_NOWHERE;
    for (int64_t row = 0; row < m->header->rows; row++)
        if (swarm_is_cell(m, row) && m->team[row] != cell->team &&
            (target == SWARM_NOWHERE ||
             swarm_distance(m, cell->place, m->place[row]) < swarm_distance(m, cell->place, target)))
            target = m->place[row];
    cell->target = m->target[cell->team] = target;

    char greeting[32], order[32];
    snprintf(greeting, sizeof greeting, "LEADER %" PRId64, cell->pid);
    snprintf(order, sizeof order, "TARGET %d %d", (int)(target % m->header->width), (int)(target / m->header->width));
    for (int64_t row = 0; row < m->header->rows; row++) {
        if (row == cell->row || !swarm_is_cell(m, row) || m->team[row] != cell->team || m->unread[row]) continue;
        if (cell->told[row].rank != m->rank[row]) {
            if (!swarm_send(m, cell->queue, row, greeting)) return;
            cell->told[row].rank = m->rank[row], cell->told[row].target = SWARM_NOWHERE;
        }
        if (target != SWARM_NOWHERE && cell->told[row].target != target && swarm_send(m, cell->queue, row, order))
            cell->told[row].target = target;
    }
}

/* Turns */

/* Read orders, lead and sleep until this cell's turn. False once it is off the board, the game is over or a signal came. */
static inline bool swarm_wait(struct swarm_cell *cell) {
    struct swarm_header *header = cell->memory.header;
    while (!swarm_signal && swarm_lock(cell)) {
        bool alive = swarm_enrolled(cell) && header->phase != SWARM_OVER;
        bool playing = header->phase == SWARM_PLAYING && !header->paused;
        if (alive) swarm_read_orders(cell);
        if (alive && cell->memory.leader[cell->team] == cell->row) swarm_lead(cell);
        swarm_unlock(cell);
        if (!alive) return false;

        double now = swarm_now();
        if (!playing) cell->due = 0;
        else if (!cell->due) cell->due = (now > header->starts_at ? now : header->starts_at) + header->tick * rand() / RAND_MAX;
        else if (now >= cell->due) {
            cell->due = cell->due + header->tick > now ? cell->due + header->tick : now;
            return true;
        }
        double nap = playing ? cell->due - now : 0.05;
        swarm_sleep(nap < SWARM_LONGEST_SLEEP ? nap : SWARM_LONGEST_SLEEP);
    }
    return false;
}

/* Take the turn: die if surrounded, or else step to this place if it is an empty tile one step away, or else stay. */
static inline void swarm_step(struct swarm_cell *cell, int64_t to) {
    struct swarm_memory *m = &cell->memory;
    struct swarm_header *header = m->header;
    if (!swarm_lock(cell)) return;
    bool plays = swarm_enrolled(cell) && header->phase == SWARM_PLAYING && !header->paused;
    if (plays && swarm_killer(m, cell->place, cell->team)) {
        cell->died = true;
        swarm_strike(m, cell->queue, cell->row);
        swarm_sweep(m, cell->queue);
    } else if (plays) {
        if (to >= 0 && to < m->area && swarm_distance(m, cell->place, to) == 1 && m->tiles[to] == SWARM_EMPTY) {
            m->place[cell->row] = to;
            m->tiles[cell->place] = SWARM_EMPTY;
            m->tiles[to] = (int8_t)cell->team;
            cell->place = to;
        }
        m->turns[cell->row]++;
        if (++header->turns >= header->cells) {
            header->turns = 0, header->round++, header->quiet++;
            if (header->quiet >= SWARM_QUIET_LIMIT) swarm_sweep(m, cell->queue);
        }
    }
    swarm_unlock(cell);
}

#endif
