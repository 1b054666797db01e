export interface Answered {
  data: unknown;
  response: Response;
  request_id: string | null;
}

/** Stands in for the client's `APIPromise`, which is bound to one request. `parse` calls `_thenUnwrap`. */
export function apiPromise(answered: Promise<Answered>): Promise<unknown> {
  const promise = answered.then(({ data }) => data);
  // The caller may await only what one of the methods returns.
  promise.catch(() => {});
  return Object.assign(promise, {
    withResponse: () => answered,
    asResponse: async () => (await answered).response,
    _thenUnwrap: (transform: (data: unknown) => object) =>
      apiPromise(
        answered.then((answer) => {
          const data = Object.defineProperty(transform(answer.data), "_request_id", { value: answer.request_id });
          return { ...answer, data };
        }),
      ),
  });
}
