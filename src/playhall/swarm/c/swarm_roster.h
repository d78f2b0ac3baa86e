/* The duties that every member of an arena shares: repairing it, clearing away the dead, and judging the game.
 * swarm.h calls these with the lock held. They keep a battle going when only C cells are left in it. */
#ifndef SWARM_ROSTER_H
#define SWARM_ROSTER_H

#include <inttypes.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <sys/msg.h>
#include <time.h>

#include "swarm_layout.h"

struct swarm_message {
    long reader; /* a message's type is the pid that it is for */
    char text[33];
};

struct swarm_process {
    bool alive, suspended;
    int64_t born;
};

static inline double swarm_now(void) {
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

static inline struct swarm_process swarm_look_up(int64_t pid) {
    struct swarm_process process = {false, false, 0};
    char path[48], line[1024] = "", state;
    snprintf(path, sizeof path, "/proc/%" PRId64 "/stat", pid);
    FILE *file = fopen(path, "r");
    if (!file) return process;
    const char *fields = fread(line, 1, sizeof line - 1, file) ? strrchr(line, ')') : NULL;
    fclose(file);
    if (fields && sscanf(fields, ") %c %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %*s %" SCNd64,
                         &state, &process.born) == 2) {
        process.alive = state != 'Z' && state != 'X';
        process.suspended = state == 'T';
    }
    return process;
}

/* The process of this row. A later one with the same pid does not count. */
static inline struct swarm_process swarm_member(const struct swarm_memory *m, int64_t row) {
    struct swarm_process process = swarm_look_up(m->pid[row]);
    process.alive = process.alive && process.born == m->born[row];
    return process;
}

/* Whether the row holds a cell, and makes sense. Ask before going by another process's row. */
static inline bool swarm_is_cell(const struct swarm_memory *m, int64_t row) {
    return m->pid[row] > 0 && m->pid[row] <= INT32_MAX && m->team[row] >= 1 && m->team[row] <= SWARM_MOST_TEAMS &&
           m->place[row] >= 0 && m->place[row] < m->area && m->tiles[m->place[row]] != SWARM_WALL;
}

static inline bool swarm_is_keeper(const struct swarm_memory *m, int64_t row) {
    return m->pid[row] > 0 && (m->team[row] == SWARM_VIEWER || m->team[row] == SWARM_RUNNER) &&
           m->place[row] == SWARM_NOWHERE;
}

/* Send "WORD NUMBER..." to a row's cell. False if the queue is full: nobody ever waits for room. */
static inline bool swarm_send(struct swarm_memory *m, int queue, int64_t row, const char *text) {
    struct swarm_message message = {(long)m->pid[row], ""};
    snprintf(message.text, sizeof message.text, "%s", text);
    if (msgsnd(queue, &message, strlen(message.text), IPC_NOWAIT) < 0) {
        m->header->jammed_at = swarm_now();
        return false;
    }
    if (m->unread[row] < INT64_MAX) m->unread[row]++;
    return true;
}

static inline bool swarm_receive(int queue, int64_t pid, struct swarm_message *message) {
    ssize_t length = msgrcv(queue, message, sizeof message->text - 1, (long)pid, IPC_NOWAIT | MSG_NOERROR);
    if (length >= 0) message->text[length] = '\0';
    return length >= 0;
}

enum { SWARM_MOST_MESSAGES = 16384 }; /* read at once, lest an endless sender keep its reader for ever */

/* Free a row, and drop its messages. Call swarm_rebuild afterwards. */
static inline void swarm_strike(struct swarm_memory *m, int queue, int64_t row) {
    struct swarm_message message;
    if (swarm_is_cell(m, row)) {
        for (int n = 0; n < SWARM_MOST_MESSAGES && swarm_receive(queue, m->pid[row], &message); n++) continue;
        m->header->quiet = 0;
    }
    m->pid[row] = 0;
}

/* Work the board, the counts and the leaders out again from the walls and from the rows that make sense. */
static inline void swarm_rebuild(struct swarm_memory *m, int queue) {
    int64_t oldest[SWARM_MOST_TEAMS + 1];
    for (int64_t place = 0; place < m->area; place++)
        if (m->tiles[place] > 0) m->tiles[place] = SWARM_EMPTY;
    for (int team = 0; team <= SWARM_MOST_TEAMS; team++) m->count[team] = 0, oldest[team] = SWARM_NOBODY;
    m->header->cells = 0;
    for (int64_t row = 0; row < m->header->rows; row++) {
        if (swarm_is_keeper(m, row)) continue;
        if (!swarm_is_cell(m, row) || m->tiles[m->place[row]] != SWARM_EMPTY) {
            m->pid[row] = 0;
            continue;
        }
        int64_t team = m->team[row];
        m->tiles[m->place[row]] = (int8_t)team;
        m->count[team]++;
        m->header->cells++;
        if (oldest[team] == SWARM_NOBODY || m->rank[row] < m->rank[oldest[team]]) oldest[team] = row;
    }
    for (int team = 1; team <= SWARM_MOST_TEAMS; team++) {
        if (m->leader[team] != oldest[team]) {
            m->leader[team] = oldest[team];
            m->appointed[team] = false;
            m->target[team] = SWARM_NOWHERE;
        }
        if (oldest[team] != SWARM_NOBODY && !m->appointed[team]) {
            char text[32];
            snprintf(text, sizeof text, "LEADER %" PRId64, m->pid[oldest[team]]);
            m->appointed[team] = swarm_send(m, queue, oldest[team], text);
        }
    }
}

/* Begin or end the game if it is time to. */
static inline void swarm_judge(struct swarm_memory *m) {
    struct swarm_header *header = m->header;
    int64_t teams = 0, pairs = 0, most = 0, biggest = 0;
    for (int team = 1; team <= SWARM_MOST_TEAMS; team++) {
        teams += m->count[team] > 0;
        pairs += m->count[team] > 1;
        if (m->count[team] == most) biggest = 0;
        if (m->count[team] > most) most = m->count[team], biggest = team;
    }
    if (header->phase == SWARM_WAITING && !header->paused && pairs >= 2) {
        header->round = header->turns = header->quiet = 0;
        header->starts_at = swarm_now() + 0.05;
        header->phase = SWARM_PLAYING;
    } else if (header->phase == SWARM_PLAYING && (teams == 1 || !pairs || header->quiet >= SWARM_QUIET_LIMIT)) {
        memcpy(m->final, m->tiles, (size_t)m->area);
        header->winner = teams == 1 || pairs ? biggest : 0;
        strcpy(header->reason, teams == 1 ? "last_team" : pairs ? "round_limit" : "no_pairs");
        header->phase = SWARM_OVER;
    }
}

/* Clear away the killed and the stalled, put everything right, and judge. */
static inline void swarm_sweep(struct swarm_memory *m, int queue) {
    struct swarm_header *header = m->header;
    double now = swarm_now(), allowed = SWARM_LONGEST_SILENCE + SWARM_SILENCE_A_CELL * (double)header->cells;
    if (now - header->swept_at > SWARM_STANDSTILL) header->steady_since = now;
    header->swept_at = now;
    for (int64_t row = 0; row < header->rows; row++) {
        if (!m->pid[row]) continue;
        double silence = now - (double)m->woke[row] / 1e9;
        bool stalled = now - header->steady_since > allowed && (silence > allowed || silence < -allowed);
        if (!swarm_member(m, row).alive || (m->team[row] > 0 && stalled)) swarm_strike(m, queue, row);
    }
    swarm_rebuild(m, queue);
    swarm_judge(m);
}

#endif
