export function total(items) {
  return items.reduce((sum, item) => sum + item.price, 0);
}

export function discounted(price, percent) {
  return price - price * percent;
}

export function shipping(amount) {
  return amount > 50 ? 0 : 5;
}

export function label(price) {
  return `$${price}`;
}

export function cheapest(items) {
  return items.map((item) => item.price).sort()[0];
}
