// A player coming back after a restart, on a bare socket.
// Through `ws`, 10,000 of them cost the load more CPU time than they cost the server, and it would be the load that is timed.

import { connect } from "node:net";

const MASK = Buffer.from([0x37, 0xfa, 0x21, 0x3d]);
const STATE = '{"t":"state"';
const scratch = Buffer.alloc(65_536);

/**
 * What a browser sends.
 * @param {string} host
 */
const handshake = (host) =>
  [
    "GET /ws HTTP/1.1",
    `Host: ${host}`,
    "Connection: Upgrade",
    "Pragma: no-cache",
    "Cache-Control: no-cache",
    "User-Agent: Mozilla/5.0 (X11; Linux x86_64)",
    "Upgrade: websocket",
    `Origin: http://${host}`,
    "Sec-WebSocket-Version: 13",
    "Accept-Encoding: gzip, deflate, br",
    "Accept-Language: en",
    "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==",
    "Sec-WebSocket-Extensions: permessage-deflate; client_max_window_bits",
    "\r\n",
  ].join("\r\n");

/** @param {string} token */
function hello(token) {
  const text = Buffer.from(JSON.stringify({ t: "hello", protocol: 1, token, id: 1 }));
  return Buffer.concat([Buffer.from([0x81, 0x80 | text.length]), MASK, text.map((byte, at) => byte ^ MASK[at % 4])]);
}

/**
 * @param {string} frames as Latin-1, so a character is a byte
 * @returns {any} the first `state` or error that has arrived whole
 */
function answerIn(frames) {
  for (let at = 0; at + 4 <= frames.length;) {
    const short = frames.charCodeAt(at + 1);
    const start = at + (short < 126 ? 2 : 4);
    at = start + (short < 126 ? short : 256 * frames.charCodeAt(at + 2) + frames.charCodeAt(at + 3));
    const wanted = frames.startsWith(STATE, start) || frames.startsWith('{"t":"error"', start);
    if (wanted && at <= frames.length) return JSON.parse(frames.slice(start, at));
  }
  return undefined;
}

/**
 * The connection stays open, and what comes later is read and dropped.
 * @param {URL} url
 * @param {string} token
 * @returns {Promise<{match?: string, ply?: number}>}
 */
export function comeBack(url, token) {
  return new Promise((resolve, reject) => {
    let unread = "";
    let opened = false;
    let answer;
    const callback = (size) => {
      if (answer) return;
      unread += scratch.latin1Slice(0, size);
      if (opened) answer = answerIn(unread);
      else if (unread.endsWith("\r\n\r\n")) {
        if (!unread.startsWith("HTTP/1.1 101")) reject(new Error(unread));
        [opened, unread] = [true, ""];
        socket.write(hello(token));
      }
      if (answer) resolve(answer);
    };
    const options = { host: url.hostname, port: Number(url.port), onread: { buffer: scratch, callback } };
    const socket = connect(options, () => socket.write(handshake(url.host), "latin1"));
    socket.on("error", reject).on("end", () => reject(new Error("The hall hung up.")));
  });
}
