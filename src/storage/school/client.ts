import { signal } from '@preact/signals-core';
import { createClient, type Call } from '../../school/api/client';

/** It rises whenever the school answers that the caller is not signed in. */
export const signedOutReplies = signal(0);

/** A tablet that has walked out of range gets no error, only silence. */
export function callWithin(milliseconds: number): Call {
  return createClient(async (path, init) => {
    const stop = new AbortController();
    setTimeout(() => stop.abort(), milliseconds);
    const response = await fetch(path, { ...init, signal: stop.signal });
    if (response.status === 401 && path !== '/api/session') signedOutReplies.value++;
    return response;
  });
}

/** Calls the school that served this page. */
export const call = callWithin(60_000);
