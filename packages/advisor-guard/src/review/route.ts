import type { Api, Model, SimpleStreamOptions } from "@earendil-works/pi-ai";
import type { ExtensionContext } from "@earendil-works/pi-coding-agent";
import { fitWindow } from "@pi-guards/guard-core/internal/budget/watcher-limits";
import type { AgentRequest } from "../see/index.ts";
import { type Settings, THINKING_LEVELS } from "../settings.ts";

/** Where the watcher's requests go, and how. */
export interface Route {
  model: Model<Api>;
  options: SimpleStreamOptions;
  inputChars: number;
  outputTokens: number;
  /** Masks credentials if the text goes anywhere that the agent's did not. */
  mask(text: string): Promise<string>;
}

const CREDENTIAL_HEADER = /auth|key|token|secret|cookie|passw|signature|credential|jwt/i;

/** Pi keeps this much of any window free, which leaves a small one no room for a reply. */
const PI_RESERVE_TOKENS = 4096;
const SMALL_WINDOW_TOKENS = 20_000;

const unmasked = async (text: string) => text;

/** Pi would round a level that the model lacks up, on some models as far as "high". */
function reasoningFor({ reasoning, thinkingLevelMap }: Model<Api>, wanted: Settings["thinking"]) {
  const atMost = THINKING_LEVELS.slice(0, THINKING_LEVELS.indexOf(wanted) + 1);
  const level = atMost.findLast((candidate) => thinkingLevelMap?.[candidate] !== null) ?? "minimal";
  return reasoning && level !== "off" ? level : undefined;
}

/** The headers of the agent's request that Pi did not put there itself. */
async function addedHeaders(ctx: ExtensionContext, { model, options }: AgentRequest) {
  // Pi derives OpenCode's from the session id, and does the same for the watcher's.
  const headers = Object.entries(options.headers ?? {}).filter(([name]) => !name.startsWith("x-opencode-"));
  if (headers.length === 0) return [];
  const own = await ctx.modelRegistry.getApiKeyAndHeaders(model);
  return own.ok ? headers.filter(([name, value]) => own.headers?.[name] !== value) : [];
}

export async function routeFor(
  ctx: ExtensionContext,
  model: Model<Api>,
  agent: AgentRequest,
  { thinking }: Settings,
): Promise<Route> {
  const sessionId = `advisor-${ctx.sessionManager.getSessionId()}`;
  // One provider's models may be on different servers. The agent's is looked up, since a login may have changed its URL.
  const hostOf = (one?: Model<Api>) => URL.parse(one?.baseUrl ?? "")?.host;
  const agentHost = hostOf(ctx.modelRegistry.find(agent.model.provider, agent.model.id) ?? agent.model);
  const isElsewhere = model.provider !== agent.model.provider || hostOf(model) !== agentHost;
  const added = await addedHeaders(ctx, agent);
  const mask = isElsewhere ? (await import("./mask.ts")).maskCredentials : unmasked;
  const headers: SimpleStreamOptions["headers"] = {};
  for (const [name, value] of added) {
    // A credential that an extension gave the agent's provider is not for another.
    const isCredential = CREDENTIAL_HEADER.test(name) || (value !== null && (await mask(value)) !== value);
    if (!isElsewhere || !isCredential) headers[name] = value;
  }
  const options: SimpleStreamOptions = {
    headers,
    identity: agent.options.identity,
    sessionId,
    reasoning: reasoningFor(model, thinking),
    // A WebSocket would stay open under this session id, and keep Pi from exiting.
    transport: "sse",
    // A retry would be a request that the budget never saw.
    maxRetries: 0,
  };
  const { contextWindow, maxTokens } = model;
  const { inputChars, outputTokens } = fitWindow(contextWindow, thinking === "medium" || thinking === "high");
  const isSmall = contextWindow > 0 && contextWindow < SMALL_WINDOW_TOKENS;
  const target = isSmall ? { ...model, contextWindow: contextWindow + PI_RESERVE_TOKENS } : model;
  return { model: target, options, inputChars, outputTokens: Math.min(outputTokens, maxTokens || Infinity), mask };
}
