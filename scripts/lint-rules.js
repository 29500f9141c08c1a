/** The lint rules that oxlint does not have. */

/** @typedef {{ operator: string }} Operation */
/** @typedef {{ report: (finding: { node: Operation, message: string }) => void }} Context */

const noExponentOperator = {
  /** @type {(context: Context) => object} */
  create: (context) => {
    /** @type {(node: Operation) => void} */
    const check = (node) => {
      if (node.operator.startsWith('**'))
        context.report({ node, message: 'Engines disagree on `**`: multiply instead.' });
    };
    return { BinaryExpression: check, AssignmentExpression: check };
  },
};

export default { meta: { name: 'contrail' }, rules: { 'no-exponent-operator': noExponentOperator } };
