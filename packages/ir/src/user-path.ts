const HOME_VARIABLE =
  /^(?:\$(?:env:)?(?:HOME|USERPROFILE)|\$\{(?:env:)?(?:HOME|USERPROFILE)\}|%(?:HOME|USERPROFILE)%)(?=$|[\\/])/i;
/** `$RECYCLE.BIN` and `routes/$id` are names. */
const VARIABLE =
  /^\$\w+(?=$|[\\/])|(?<=[\\/_-])\$[A-Z_][A-Z\d_]*(?=$|[\\/-])|\$\{[^}]+\}|\$\([^)]+\)|\$[Ee]nv:\w+|(?<=^|[\\/])%[A-Za-z_][\w()]{2,}%|^~\w+(?=[\\/])/;

/** @internal A path from a policy, with `~` for any shell's way to say the home folder. */
export function withTilde(path: string): string {
  return path.replace(HOME_VARIABLE, '~');
}

/** @internal What else in such a path only a shell would expand. */
export function variableIn(path: string): string | undefined {
  return VARIABLE.exec(withTilde(path))?.[0];
}
