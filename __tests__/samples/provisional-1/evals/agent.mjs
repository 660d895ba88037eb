export default ({ id, input }) => (process.env.BROKEN?.includes(id) ? 'no' : input);
