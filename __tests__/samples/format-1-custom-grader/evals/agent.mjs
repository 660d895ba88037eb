export default ({ input }) => input;
