import { blocksOf, play } from "./play.ts";
import { createRefusals } from "./refusals.ts";
import type { Json, ModelRequest, Script } from "./script.ts";
import { MOCK_APIS, MODEL_DEFAULTS, specOfTarget, type Target } from "./targets.ts";
import { type Call, listen } from "./transports.ts";

/** Other keys go into the model's models.json entry. With a target, only `script` counts. */
type ModelSpec = { script: Script; api?: keyof typeof MOCK_APIS; [key: string]: unknown };
/** Served as `mock/<key>`, and Pi starts on the first. With a target, the keys are `main`, `watcher` and `summary`. */
export type Models = Record<string, Script | ModelSpec>;

export interface ServerOptions {
  /** Stands in for this provider and one model of Pi's catalog. */
  target?: Target;
  /** Answers a request that has `faults` with HTTP 400. On by default with a target. */
  enforce?: boolean;
  /** Added to the provider's entry in models.json. */
  provider?: object;
  /** Picks the key in `models` that answers a request, where the usual choice will not do. */
  route?: (body: Json) => string | undefined;
}

export interface ScriptedServer {
  url: string;
  requests: ModelRequest[];
  /** What points Pi at this server. */
  modelsJson: Json;
  settings: object;
  env: Record<string, string>;
  close(): Promise<void>;
}

const specOf = (model: Script | ModelSpec): ModelSpec => ("script" in model ? model : { script: model });

const SIDE_ROLES: Models = { watcher: () => ({ text: "." }), summary: () => ({ text: "Summary." }) };

/** A target has one model, so the request itself has to tell who is asking. */
function roleOf(body: Json, earlier: ModelRequest[]): string {
  const text = JSON.stringify(body);
  if (/"name":"advise"|You are an advisor/.test(text)) return "watcher";
  if (text.includes("context summarization assistant")) return "summary";
  // A WebSocket request may hold only what is new since an earlier response.
  return earlier[Number(body.previous_response_id?.replace("resp_", "")) - 1]?.model ?? "main";
}

function mockProvider(models: Models, url: string) {
  const entries = Object.entries(models).map(([id, model]) => {
    const { script: _script, api = "openai", ...rest } = specOf(model);
    return { id, api: MOCK_APIS[api].api, baseUrl: url + MOCK_APIS[api].path, ...MODEL_DEFAULTS, ...rest };
  });
  return { api: MOCK_APIS.openai.api, models: entries };
}

/** Starts a scripted model on the loopback interface. */
export async function startServer(models: Models, options: ServerOptions = {}): Promise<ScriptedServer> {
  const target = options.target && specOfTarget(options.target);
  const { enforce = Boolean(target) } = options;
  const scripts = target ? { ...SIDE_ROLES, ...models } : models;
  const refusals = createRefusals(options.target);
  const requests: ModelRequest[] = [];

  async function answer(call: Call) {
    const { url, headers, body, transport } = call;
    const model = options.route?.(body) ?? (target ? roleOf(body, requests) : body.model);
    const faults = refusals.faultsOf(call);
    const request = { model, url, headers, body, transport, faults, sentChars: 0, totalChars: 0, disconnected: false };
    const n = requests.filter((other) => other.model === model).length;
    const number = requests.push(request);
    if (enforce && faults[0]) return call.fail(400, faults[0]);
    const { script, api = "openai" } = specOf(scripts[model] ?? []);
    const reply = typeof script === "function" ? await script(request, n) : script[n];
    if (!reply) return call.fail(400, "script exhausted");
    if (reply.status) return call.fail(reply.status, reply.error ?? "scripted failure");
    refusals.remember(body, blocksOf(reply, number));
    await play((target ?? MOCK_APIS[api]).wire, reply, number, request, call);
  }

  const { url, close } = await listen({ aws: options.target === "bedrock" }, (call) =>
    answer(call).catch((error) => call.fail(400, `script threw: ${error}`)),
  );
  const [defaultProvider = "", ...id] = (target?.model ?? `mock/${Object.keys(models)[0]}`).split("/");
  const provider = { baseUrl: url, apiKey: "mock-key", ...(target ? target.provider : mockProvider(models, url)) };
  const loopbackOnly = { NODE_OPTIONS: `--import=${new URL("loopback-only.mjs", import.meta.url)}` };
  return {
    url,
    requests,
    modelsJson: { providers: { [defaultProvider]: { ...provider, ...options.provider } } },
    settings: { defaultProvider, defaultModel: id.join("/"), ...target?.settings },
    env: target
      ? { ...loopbackOnly, AWS_EC2_METADATA_DISABLED: "true", METADATA_SERVER_DETECTION: "none", ...target.env }
      : {},
    close,
  };
}
