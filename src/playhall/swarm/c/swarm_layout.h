/* What lies where in a Swarm arena's shared memory. Playhall's docs/programmer/swarm-processes.md explains each field. */
#ifndef SWARM_LAYOUT_H
#define SWARM_LAYOUT_H

#include <stddef.h>
#include <stdint.h>

#define SWARM_MAGIC "swarm/2" /* the number is the version of this layout */

enum { SWARM_MOST_TEAMS = 99, SWARM_MOST_CELLS = 4000, SWARM_MOST_KEEPERS = 32, SWARM_QUIET_LIMIT = 300 };
enum { SWARM_WAITING, SWARM_PLAYING, SWARM_OVER };  /* phases */
enum { SWARM_EMPTY = 0, SWARM_WALL = -1 };          /* tiles; any other is a team */
enum { SWARM_VIEWER = -1, SWARM_RUNNER = -2 };      /* in place of a team, for members that do not play */
enum { SWARM_NOBODY = -1, SWARM_NOWHERE = -1 };     /* in place of a row, and of a place */

/* Times, in seconds. */
#define SWARM_LONGEST_SLEEP 0.25  /* take the lock at least this often */
#define SWARM_LONGEST_HOLD 2.0    /* a cell that keeps the lock this long is killed */
#define SWARM_LONGEST_SILENCE 3.0 /* one that does not take it for this long is taken off the board... */
#define SWARM_SILENCE_A_CELL 0.01 /* ...with this much more for each cell in the arena */
#define SWARM_STANDSTILL 1.5      /* after this long with no sweep, nobody's silence counts */

struct swarm_header {
    char magic[8];
    char name[256];
    int64_t lock; /* the id of the semaphore */
    int64_t width, height;
    double tick;  /* the seconds between a cell's turns */
    int64_t busy; /* still set when the lock is taken, if its last holder died */
    int64_t paused;
    double jammed_at;
    int64_t phase, round, turns, quiet, cells, joined, rows;
    double swept_at, starts_at;
    int64_t winner;
    char reason[16];
    int64_t holder; /* the pid that last took the lock, if that was a cell */
    double steady_since;
    int64_t game;
};

/* Pointers into an attached segment. A place is y * width + x. */
struct swarm_memory {
    struct swarm_header *header;
    int64_t capacity, area;
    int64_t *pid, *born, *team, *place, *rank, *turns, *unread, *seen, *woke; /* by row */
    int64_t *count, *leader, *appointed, *target;                             /* by team */
    int8_t *tiles, *homes, *final;                                            /* by place */
};

static inline struct swarm_memory swarm_memory_at(void *segment) {
    struct swarm_memory m;
    m.header = segment;
    m.area = m.header->width * m.header->height;
    m.capacity = (m.area < SWARM_MOST_CELLS ? m.area : SWARM_MOST_CELLS) + SWARM_MOST_KEEPERS;
    m.pid = (int64_t *)(m.header + 1);
    m.born = m.pid + m.capacity;
    m.team = m.born + m.capacity;
    m.place = m.team + m.capacity;
    m.rank = m.place + m.capacity;
    m.turns = m.rank + m.capacity;
    m.unread = m.turns + m.capacity;
    m.seen = m.unread + m.capacity;
    m.woke = m.seen + m.capacity;
    m.count = m.woke + m.capacity;
    m.leader = m.count + SWARM_MOST_TEAMS + 1;
    m.appointed = m.leader + SWARM_MOST_TEAMS + 1;
    m.target = m.appointed + SWARM_MOST_TEAMS + 1;
    m.tiles = (int8_t *)(m.target + SWARM_MOST_TEAMS + 1);
    m.homes = m.tiles + m.area;
    m.final = m.homes + m.area;
    return m;
}

#endif
