/** A model as users write it in settings. */
export const modelName = ({ provider, id }: { provider: string; id: string }) => `${provider}/${id}`;

/** Whether `model` (as `provider/id`) contains any of `fragments`, in any case. `"*"` matches every model. */
export function matchesModel(model: string, fragments: readonly string[]): boolean {
  return fragments.some((fragment) => fragment === "*" || model.toLowerCase().includes(fragment.toLowerCase()));
}
