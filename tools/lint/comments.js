// The comments that a newcomer relies on.
const RULE_NUMBERS_ALONE = /^[\s*]*([ABC]\d+[,\s]*)+$/;

export const filePurpose = {
  create: (context) => ({
    Program() {
      if (context.sourceCode.text.startsWith("// ")) return;
      context.report({
        loc: { line: 1, column: 0 },
        message: "Open the file with a // line that says what it is for.",
      });
    },
  }),
};

export const noBareRuleNumber = {
  create: (context) => ({
    Program() {
      for (const { value, loc } of context.sourceCode.getAllComments()) {
        if (RULE_NUMBERS_ALONE.test(value))
          context.report({ loc, message: "Say what the rule is, beside its number." });
      }
    },
  }),
};
