// Requests, each of which rejects with an Error whose message is a sentence for the user.

import type { Failure } from '../protocol/generated';

const unreachable = 'The server cannot be reached.';
/** A browser that is refused in mid-upload may never read why. */
const cutOff = 'The upload broke off. The server cannot be reached, or a proxy limits the size.';
const proxyAlone = 'The proxy is answering, but Earshot behind it is not. Try again in a moment.';

/** For an answer that is not Earshot's own, which always gives its reason. */
const meanings: Record<number, string> = {
  200: 'Something other than Earshot answered. Reload the page.',
  408: 'The request took too long to arrive. Try again.',
  413: 'That is too large for the proxy in front of Earshot. Its host can raise the limit.',
  429: 'There have been too many requests. Wait a moment, and try again.',
  502: proxyAlone,
  503: proxyAlone,
  504: 'The proxy gave up waiting for Earshot, which may still finish. Look before you try again.',
  507: 'There is no room left on the server.',
};

function failureOf(status: number, body: Partial<Failure> | null): Error {
  return new Error(
    body?.reason ?? meanings[status] ?? `The server answered with status ${status}.`,
  );
}

/** Uses XMLHttpRequest because fetch reports no progress of an upload. */
export function call<Body>(
  path: string,
  body?: object,
  progress?: (part: number) => void,
): Promise<Body> {
  return new Promise((resolve, reject) => {
    const isFile = body instanceof Blob;
    const request = new XMLHttpRequest();
    request.open(body ? 'POST' : 'GET', path);
    request.responseType = 'json';
    if (progress) request.upload.onprogress = (sent) => progress(sent.loaded / sent.total);
    request.onerror = () => reject(new Error(isFile ? cutOff : unreachable));
    request.onload = () => {
      if (request.status < 300 && request.response) return resolve(request.response as Body);
      reject(failureOf(request.status, request.response as Failure | null));
    };
    if (!body) return request.send();
    request.setRequestHeader('Content-Type', `application/${isFile ? 'octet-stream' : 'json'}`);
    request.send(isFile ? body : JSON.stringify(body));
  });
}

/** For an answer that is not JSON. */
export async function fetchFile(path: string, options?: RequestInit): Promise<Response> {
  const answer = await fetch(path, options).catch(() => Promise.reject(new Error(unreachable)));
  if (!answer.ok) throw failureOf(answer.status, await answer.json().catch(() => null));
  return answer;
}
