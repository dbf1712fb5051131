// Generated from Go by `make web`. Do not edit.

/** ServerInfo is what a page needs to know of its server. */
export interface ServerInfo {
  /** InviteURL is an address that other devices can reach, or empty if the server knows none. */
  invite_url: string;
  /** OfflineURL is where to download the offline file, relative to the page. Only a release has one. */
  offline_url?: string;
  /** AppURL is where the static site is, if the host has said. An iPhone cannot run the offline file. */
  app_url?: string;
}

/** Request is what a client sends on a socket. The first is the hello, which carries the seat's
 * token, or none for a spectator. */
export interface Request {
  type: 'hello' | 'ping' | 'action';
  token?: string;
  /** Stage, in a hello, makes the socket a big screen's: a spectator, whatever its token. A circle's table needs its code as that. */
  stage?: boolean;
  /** Ref is the client's own number for a request, which the reply repeats. */
  ref?: number;
  prompt?: number;
  action?: string;
}

/** Reply answers a Request. An error that ends the socket is its last message. */
export interface Reply {
  type: 'pong' | 'ack' | 'error';
  ref?: number;
  error?: Problem;
}

/** Problem is why a request was refused. */
export interface Problem {
  code: string;
  message: string;
  /** Details says more of some codes. For bad_token: why the seat was lost, and by whom. */
  details?: { [key: string]: string };
}
