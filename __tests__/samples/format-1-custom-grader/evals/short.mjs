export default ({ reply }) => reply.output.length < 10;
