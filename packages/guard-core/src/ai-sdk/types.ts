// `ai` exports the middleware's type, but not the types inside it.
import type { LanguageModelMiddleware } from "ai";

type StreamCall = Parameters<NonNullable<LanguageModelMiddleware["wrapStream"]>>[0];

export type Model = StreamCall["model"];
export type Params = StreamCall["params"];
export type Prompt = Params["prompt"];
export type StreamResult = Awaited<ReturnType<Model["doStream"]>>;
export type GenerateResult = Awaited<ReturnType<Model["doGenerate"]>>;
export type StreamPart = StreamResult["stream"] extends ReadableStream<infer Part> ? Part : never;
