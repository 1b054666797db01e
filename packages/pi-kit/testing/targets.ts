import { anthropic, bedrock } from "./wires/claude.ts";
import { gemini, interactions } from "./wires/google.ts";
import { chat, mistral, openrouter, responses } from "./wires/openai.ts";
import { piMessages } from "./wires/pi-messages.ts";
import type { Wire } from "./wires/wire.ts";

/** A provider and model as Pi knows them, and what it takes to point them at the scripted server. */
export interface TargetSpec {
  model: string;
  wire: Wire;
  /** For the provider's entry in models.json. */
  provider?: object;
  settings?: object;
  env?: Record<string, string>;
}

export const MODEL_DEFAULTS = { reasoning: true, contextWindow: 200_000, maxTokens: 8192 };

const custom = (api: string, id: string, wire: Wire, provider?: object): TargetSpec => ({
  model: `mock/${id}`,
  wire,
  provider: { api, models: [{ id, ...MODEL_DEFAULTS }], ...provider },
});

// Pi reads the account from a Codex key.
const claims = { "https://api.openai.com/auth": { chatgpt_account_id: "dummy" } };
const codex = {
  model: "openai-codex/gpt-6.2-sol",
  wire: responses,
  provider: { apiKey: `e30.${btoa(JSON.stringify(claims))}.dummy` },
};

const SPECS = {
  openai: { model: "openai/gpt-6.2-sol", wire: responses },
  azure: { model: "azure/gpt-6.2-sol", wire: responses },
  copilot: { model: "github-copilot/gpt-6.1-sol", wire: responses },
  "codex-sse": { ...codex, settings: { transport: "sse" } },
  "codex-ws": codex,
  anthropic: { model: "anthropic/claude-opus-5-5", wire: anthropic },
  bedrock: {
    model: "amazon-bedrock/us.anthropic.claude-opus-5-5",
    wire: bedrock,
    env: { AWS_ACCESS_KEY_ID: "dummy", AWS_SECRET_ACCESS_KEY: "dummy" },
  },
  gemini: { model: "google/gemini-4-argon", wire: gemini },
  vertex: { model: "google-vertex/gemini-4-argon", wire: gemini, env: { GOOGLE_CLOUD_API_KEY: "dummy" } },
  interactions: custom("google-interactions", "gemini", interactions, { authHeader: true }),
  mistral: { model: "mistral/mistral-medium-latest", wire: mistral },
  openrouter: { model: "openrouter/moonshotai/kimi-k2.7-code", wire: openrouter },
  deepseek: { model: "deepseek/deepseek-v4-pro", wire: chat },
  opencode: { model: "opencode-go/kimi-k3.1-pro", wire: chat },
  local: custom("openai-completions", "local", chat, { compat: { supportsDeveloperRole: false } }),
  "pi-messages": custom("pi-messages", "radius", piMessages),
} satisfies Record<string, TargetSpec>;

export type Target = keyof typeof SPECS;
export const TARGETS = Object.keys(SPECS) as Target[];
export const specOfTarget = (target: Target): TargetSpec => SPECS[target];

/** What a model under `mock/` can speak. */
export const MOCK_APIS = {
  openai: { api: "openai-completions", path: "/v1", wire: chat },
  anthropic: { api: "anthropic-messages", path: "", wire: anthropic },
};
