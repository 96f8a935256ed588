// Detects the restrictions of a frame on another site. The page must check, because a blocked download raises no error.

import { hasStorage } from "./storage.js";

/** Whether the page is in a sandboxed frame. Every sandbox forbids setting `document.domain`. Setting it cuts the
 * page off from a parent on its own site, so this is only tried inside another site. */
function isSandboxed() {
  const { domain } = document;
  if (!domain) return false;
  try {
    document.domain = domain;
    return false;
  } catch {
    return true;
  }
}

/** Whether the frame around the page might block downloads. Its sandbox's permissions can be read only on the page's
 * own site, so any other sandbox is assumed to block them. */
function mayForbidSaving() {
  if (!hasStorage()) return true;
  if (!window.frameElement) return isSandboxed();
  const sandbox = window.frameElement.getAttribute("sandbox");
  if (sandbox === null) return false;
  const allowed = sandbox.split(/\s+/);
  return !["allow-downloads", "allow-forms"].every((permission) => allowed.includes(permission));
}

/** Whether the page is in a frame that may not let it keep answers or download files. A notebook's frame has no file
 * or address to open instead, so it does not count. */
export const isInRestrictedFrame = window.self !== window.top && location.protocol !== "about:" && mayForbidSaving();
