import { McpServer } from '@modelcontextprotocol/server';
import { serveStdio } from '@modelcontextprotocol/server/stdio';
import * as z from 'zod';

const inputSchema = z.object({ id: z.string() });
const answer = (value) => ({ content: [{ type: 'text', text: JSON.stringify(value) }] });

serveStdio(() => {
  const server = new McpServer({ name: 'orders', version: '1.0.0' });
  server.registerTool('get_order', { description: 'Gives the status of an order.', inputSchema }, ({ id }) =>
    answer({ id, status: 'packed' }),
  );
  server.registerTool('cancel_order', { description: 'Use this to cancel an order.', inputSchema }, ({ id }) =>
    answer({ id, status: 'cancelled' }),
  );
  return server;
});
