// Written by `npm run font`, from GNU Unifont by way of UnifontEX. See license.txt.
export default 'eNpjYmIYBaNgFIxYkNDAwNCQAGY2OIBIRh4uTg4WFiYmRrAgCwcHS4uLioiIiIiGAVQPv4CCgoKCDJMcAwDYQQVB' as string;
