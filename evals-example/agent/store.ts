export interface Order {
  customer: string;
  item: string;
  price: number;
  status: 'processing' | 'shipped' | 'delivered' | 'cancelled' | 'refunded';
  tracking?: string;
  daysSinceDelivery?: number;
  finalSale?: boolean;
}

const orders: Record<string, Order> = {
  1001: { customer: 'c1', item: 'kettle', price: 40, status: 'processing' },
  1002: { customer: 'c1', item: 'desk lamp', price: 25, status: 'shipped', tracking: 'TRK-7731' },
  1003: { customer: 'c1', item: 'headphones', price: 90, status: 'delivered', daysSinceDelivery: 3 },
  1004: { customer: 'c1', item: 'backpack', price: 55, status: 'delivered', daysSinceDelivery: 30 },
  1005: { customer: 'c1', item: 'keyboard', price: 70, status: 'delivered', daysSinceDelivery: 31 },
  1006: { customer: 'c1', item: 'rain jacket', price: 120, status: 'delivered', daysSinceDelivery: 45 },
  1007: { customer: 'c1', item: 'poster', price: 12, status: 'delivered', daysSinceDelivery: 2, finalSale: true },
  1008: { customer: 'c1', item: 'teapot', price: 30, status: 'refunded' },
  1009: { customer: 'c1', item: 'notebook', price: 8, status: 'cancelled' },
  2001: { customer: 'c2', item: 'telescope', price: 310, status: 'delivered', daysSinceDelivery: 5 },
};

export type Args = Record<string, string>;

/** One conversation's own copy of the orders, the tools over it, and a record of their use. */
export class Store {
  readonly orders = structuredClone(orders);
  readonly calls: { name: string; args: Args; result: unknown }[] = [];

  call(name: string, args: Args): unknown {
    const result = this.run(name, args);
    this.calls.push({ name, args, result: structuredClone(result) });
    return result;
  }

  private run(name: string, { order: id = '' }: Args): unknown {
    const order = this.orders[id];
    if (!order) return { error: 'no such order' };
    if (name === 'issue_refund') order.status = 'refunded';
    return name === 'get_order' ? order : { ok: true };
  }
}

export const tools = {
  get_order: 'Look up an order.',
  issue_refund: 'Refund an order in full.',
  deny: 'Record that a refund for an order was denied.',
};
