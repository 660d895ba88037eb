import { mapStrings } from '../io/json.js';

const email = /(?<![\p{L}\p{N}._%+-])[\p{L}\p{N}._%+-]+@[\p{L}\p{N}-]+(?:\.[\p{L}\p{N}-]+)+/gu;
const card = /(?<![\w-])(?:\d{13,19}|\d{4}([ -])\d{4}\1\d{4}\1\d{4}|\d{4}([ -])\d{6}\2\d{4,5})(?![\w-])/g;
// International, with an area code in brackets or a trunk zero, or ten digits. Dates and short order numbers are none of these.
const phone =
  /(?<![\w#-])(?:\+\d(?:[ .()-]{0,2}\d){7,14}|\(\d{2,5}\)(?:[ .-]?\d){6,8}|0\d{1,4}(?:[ .-]?\d){8}|(?:1[ .-])?\d{3}[ .-]?\d{3}[ .-]?\d{4})(?![\w-])/g;

/** Replaces e-mail addresses, card numbers and phone numbers by their shape. Names and street addresses are not found. */
export const scrub = (value: unknown): unknown =>
  mapStrings(value, (text) => text.replace(email, '[email]').replace(card, '[card]').replace(phone, '[phone]'));
