import { Emitter } from "../emitter.js";
import { asRefusal, Refusal } from "../hall/protocol.js";
/** @import { Message, User } from "../hall/protocol.js" */
/** @import { Session } from "../hall/session.js" */

/** @typedef {{user: User, name: string}} Pupil `name` is the real one. */

/**
 * @typedef {object} ClassEvent
 * @property {string} class
 * @property {string} name
 * @property {User[]} teachers
 * @property {Pupil[]} pupils
 * @property {string[] | null} games Those that pupils see. Null for all.
 * @property {boolean} meets_hall
 */

/** A class as its teacher follows it, across reconnections. */
export class FollowedClass {
  /** @type {ClassEvent} Empty until `changed` is first emitted. */
  state = { class: "", name: "", teachers: [], pupils: [], games: null, meets_hall: false };
  /** @type {Emitter<void>} `state` is new. */
  changed = new Emitter();
  /** @type {Message | null} The latest `lesson` event. */
  lesson = null;
  /** @type {Emitter<void>} `lesson` is new. */
  lessonChanged = new Emitter();

  /** @param {Session} session @param {string} id */
  constructor(session, id) {
    this.session = session;
    this.id = id;
  }

  /** @param {AbortSignal} until @param {(refusal: Refusal) => void} refused */
  follow(until, refused) {
    const { session } = this;
    const subscribe = () =>
      this.request({ t: "follow_class" }).catch((error) => {
        const refusal = asRefusal(error);
        if (until.aborted || !session.online) return;
        if (refusal.params.seconds)
          setTimeout(() => until.aborted || subscribe(), 1000 * Number(refusal.params.seconds));
        else refused(refusal);
      });
    session.events.on((event) => event.class === this.id && this.#receive(event), until);
    const closed = () => refused(new Refusal({ reason: "unknown_class" }));
    session.events.on((event) => event.class === this.id && event.t === "class_closed" && closed(), until);
    session.matches.resumed.on(subscribe, until);
    until.addEventListener("abort", () => session.online && session.request({ t: "unfollow_class" }).catch(asRefusal));
    if (session.online) subscribe();
  }

  /** Sends a command about this class. @param {Message} command */
  request(command) {
    return this.session.request({ ...command, class: this.id });
  }

  /** A pupil's real name, or a teacher's. @param {number} user */
  nameOf(user) {
    const { pupils, teachers } = this.state;
    return (pupils.find((pupil) => pupil.user.id === user) ?? teachers.find(({ id }) => id === user))?.name;
  }

  /** @param {Message} event */
  #receive(event) {
    if (event.t === "class") {
      this.state = /** @type {any} */ (event);
      this.changed.emit();
    } else if (event.t === "lesson") {
      this.lesson = event;
      this.lessonChanged.emit();
    }
  }
}
