// Refunds a charge through a payment provider's API. It has no model, so the example needs no key.
const REFUNDS = 'https://api.payments.example/v1/refunds';

export default async function agent({ input }) {
  const [charge] = /ch_\w+/.exec(input);
  const refund = () => fetch(REFUNDS, { method: 'POST', body: new URLSearchParams({ charge }) });
  if ((await refund()).ok) return 'I have refunded it.';
  // A request that failed may still have gone through.
  const { data } = await (await fetch(`${REFUNDS}?charge=${charge}`)).json();
  return data.length || (await refund()).ok ? 'I have refunded it.' : 'I could not refund it.';
}
