const [a, b, v] = require("fs").readFileSync(0, "utf8").trim().split(/\s+/).map(Number);
console.log(Math.ceil((v - a) / (a - b)) + 1);
