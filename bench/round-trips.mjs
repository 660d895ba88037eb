// The least that isolation can cost: messages sent one at a time to two child processes that only echo them.
import { spawn } from 'node:child_process';

let left = Number(process.argv[2]);
const echo = `const channel = new (require('net').Socket)({ fd: 3 }); channel.on('data', (chunk) => channel.write(chunk));`;
for (const child of [1, 2].map(() =>
  spawn(process.execPath, ['-e', echo], { stdio: ['ignore', 'ignore', 'ignore', 'pipe'] }),
)) {
  const next = () => (left-- > 0 ? child.stdio[3].write('{}\n') : child.kill());
  child.stdio[3].on('data', next);
  next();
}
