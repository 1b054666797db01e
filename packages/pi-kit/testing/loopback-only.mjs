// Preloaded into a Pi that believes it is talking to a real provider, so that it can reach nothing but the test server.
import { Socket } from "node:net";

const { connect } = Socket.prototype;
Socket.prototype.connect = function (...args) {
  const [first, second] = args.flat();
  const host = typeof first === "object" ? first.host : second;
  if (host !== "127.0.0.1") throw new Error(`The test refused a connection to ${host}`);
  return connect.apply(this, args);
};
