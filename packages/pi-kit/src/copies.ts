// A guard may be installed twice, say from a clone and from npm. Pi refuses to start if both register the same tool or
// flag, so the first copy works and the others stand by. Pi's event bus forgets its listeners on a reload, so each load
// decides afresh.
import type { ExtensionAPI } from "@earendil-works/pi-coding-agent";

/** Every release must keep this exchange as it is: each working copy adds the description of its command. */
const channelOf = (name: string) => `${name}:copies`;

export function announceCopy(pi: ExtensionAPI, name: string, commandDescription: string): void {
  pi.events.on(channelOf(name), (answers) => void (answers as string[]).push(commandDescription));
}

function otherCopies(pi: ExtensionAPI, name: string): string[] {
  const answers: string[] = [];
  pi.events.emit(channelOf(name), answers);
  return answers;
}

export const wasLoadedBefore = (pi: ExtensionAPI, name: string) => otherCopies(pi, name).length > 0;

/** Pi may drop a copy that it has loaded: a trusted project's package replaces the user's own. */
export function isRunningElsewhere(pi: ExtensionAPI, name: string): boolean {
  const descriptions = otherCopies(pi, name);
  return pi.getCommands().some(({ description = "" }) => descriptions.includes(description));
}
