import { generateKeyPairSync, sign } from "node:crypto";

const hex = (text) => Buffer.from(text, "hex");

/** One DER value, of under 65,536 bytes. */
function der(tag, ...parts) {
  const body = Buffer.concat(parts);
  const { length } = body;
  const size = length < 128 ? [length] : length < 256 ? [0x81, length] : [0x82, length >> 8, length & 255];
  return Buffer.concat([Buffer.of(tag, ...size), body]);
}

const sequence = (...parts) => der(0x30, ...parts);

/** A self-signed certificate for 127.0.0.1 and its key, as PEM. Node cannot make one, and openssl may be absent. */
export function loopbackCertificate() {
  const { publicKey, privateKey } = generateKeyPairSync("ec", { namedCurve: "P-256" });
  const [version3, serial] = [der(0xa0, hex("020102")), hex("020101")];
  const ecdsaWithSha256 = sequence(hex("06082a8648ce3d040302"));
  const commonName = sequence(der(0x31, sequence(hex("0603550403"), der(0x0c, Buffer.from("test")))));
  const validity = sequence(der(0x17, Buffer.from("000101000000Z")), der(0x18, Buffer.from("99991231235959Z")));
  const altName = sequence(hex("0603551d11"), der(0x04, sequence(der(0x87, Buffer.of(127, 0, 0, 1)))));
  const key = publicKey.export({ type: "spki", format: "der" });
  const extensions = der(0xa3, sequence(altName));
  const body = sequence(version3, serial, ecdsaWithSha256, commonName, validity, commonName, key, extensions);
  const signed = sequence(body, ecdsaWithSha256, der(0x03, Buffer.of(0), sign("sha256", body, privateKey)));
  const lines = signed.toString("base64").match(/.{1,64}/g);
  return {
    cert: ["-----BEGIN CERTIFICATE-----", ...lines, "-----END CERTIFICATE-----", ""].join("\n"),
    key: privateKey.export({ type: "pkcs8", format: "pem" }),
  };
}
