import { KeyObject, randomUUID, webcrypto } from 'node:crypto';
import { isIP } from 'node:net';
import * as x509 from '@peculiar/x509';
import { DAY_MS } from '../../io/limits.js';

const signingAlgorithm = { name: 'ECDSA', namedCurve: 'P-256', hash: 'SHA-256' };
const provider = webcrypto as Parameters<typeof x509.X509CertificateGenerator.create>[1];
const createKeys = (extractable: boolean) =>
  webcrypto.subtle.generateKey(signingAlgorithm, extractable, ['sign', 'verify']);

/** A certificate authority for one run. Its key cannot be exported, and ends with the process. */
export interface Authority {
  /** As PEM. */
  certificate: string;
  issue: (hostname: string) => Promise<{ key: string; cert: string }>;
}

export async function createAuthority(): Promise<Authority> {
  const [own, ofHosts] = await Promise.all([createKeys(false), createKeys(true)]);
  const key = KeyObject.from(ofHosts.privateKey).export({ type: 'pkcs8', format: 'pem' }).toString();
  const issuer = `CN=agent-evals ${randomUUID()}`;
  const signed = {
    issuer,
    signingAlgorithm,
    signingKey: own.privateKey,
    notBefore: new Date(Date.now() - DAY_MS),
    notAfter: new Date(Date.now() + 30 * DAY_MS),
  };
  const create = async (subject: string, publicKey: webcrypto.CryptoKey, extensions: x509.Extension[]) => {
    // Python 3.13 refuses a certificate that lacks these two.
    const identifiers = await Promise.all([
      x509.SubjectKeyIdentifierExtension.create(publicKey, false, provider),
      x509.AuthorityKeyIdentifierExtension.create(own.publicKey, false, provider),
    ]);
    const settings = { ...signed, subject, publicKey, extensions: [...extensions, ...identifiers] };
    return `${(await x509.X509CertificateGenerator.create(settings, provider)).toString()}\n`;
  };
  const issued = new Map<string, Promise<string>>();
  const issueNew = (name: string) =>
    create('CN=agent-evals gateway', ofHosts.publicKey, [
      new x509.SubjectAlternativeNameExtension([{ type: isIP(name) ? 'ip' : 'dns', value: name }]),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.digitalSignature, true),
      new x509.ExtendedKeyUsageExtension([x509.ExtendedKeyUsage.serverAuth]),
    ]);
  return {
    certificate: await create(issuer, own.publicKey, [
      new x509.BasicConstraintsExtension(true, 0, true),
      new x509.KeyUsagesExtension(x509.KeyUsageFlags.keyCertSign, true),
    ]),
    async issue(hostname) {
      const cert = issued.get(hostname) ?? issueNew(hostname.replace(/^\[|\]$/g, ''));
      issued.set(hostname, cert);
      return { key, cert: await cert };
    },
  };
}
