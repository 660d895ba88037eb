const secretName =
  /(KEYS?|TOKENS?|SECRETS?|PASSWORDS?|PASSWD|PASSPHRASE|CREDENTIALS?|AUTHORIZATION|COOKIE|CONN(ECTION)?_?STR(ING)?S?|_PWD|(^|_)(AUTH|PASS|PAT|DSN|JWT))\d*($|[_-])/i;
const aboutASecret =
  /[_-](BUDGET|LIMIT|FILE|PATH|DIR|SOCK|NAME|TYPE|MODE|METHOD|PROVIDER|URI)$|(^|_)(MAX|MIN)_\w*TOKENS/i;

export const isSecretName = (name: string): boolean => secretName.test(name) && !aboutASecret.test(name);

export const REDACTED = '[redacted]';

export const hideSecrets = (text: string, secrets: string[]): string =>
  secrets.reduce((all, secret) => all.replaceAll(secret, REDACTED), text);
