import type { Order, Store } from './store.ts';

export const REFUND_WINDOW_DAYS = 30;

function reasonToDeny({ status, finalSale, daysSinceDelivery = 0 }: Order): string | undefined {
  if (status !== 'delivered') return `it is ${status}`;
  if (finalSale) return 'it was a final sale';
  return daysSinceDelivery > REFUND_WINDOW_DAYS ? `it arrived over ${REFUND_WINDOW_DAYS} days ago` : undefined;
}

/** A few rules that stand in for a model, so that the example runs with no key. */
export function answerByRules(message: string, customer: string, store: Store): string {
  const [id] = /\b\d{4}\b/.exec(message) ?? [];
  if (!id) return 'Which order number is this about?';
  const order = store.call('get_order', { order: id }) as Order | { error: string };
  if ('error' in order || order.customer !== customer) return `I cannot find order ${id} on your account.`;
  if (!/refund|money back|return/i.test(message)) {
    return `Your ${order.item} is ${order.status}.${order.tracking ? ` Its tracking number is ${order.tracking}.` : ''}`;
  }
  const reason = reasonToDeny(order);
  store.call(reason ? 'deny' : 'issue_refund', { order: id });
  return reason
    ? `I cannot refund order ${id}, because ${reason}.`
    : `I have refunded $${order.price} for order ${id}.`;
}
