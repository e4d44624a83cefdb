// Calls to the editor's server.

/** Return the response to a GET, or to a POST of `body` as JSON. Throw the server's message. */
export async function sendRequest(route, parameters, body) {
  const options = body && {
    method: "POST",
    headers: { "Content-Type": "application/json" },
    body: JSON.stringify(body),
  };
  const response = await fetch(`api/${route}?${new URLSearchParams(parameters)}`, options).catch(() => {
    throw new Error("The server does not answer: start hairnet review --serve again.");
  });
  if (!response.ok) throw new Error((await response.json()).detail);
  return response;
}

export async function requestJson(route, parameters, body) {
  return (await sendRequest(route, parameters, body)).json();
}
