// Runs the real `pi` against a scripted model on the loopback interface, without and then with each guard.
import advisorGuard from "./scenes/advisor-guard.ts";
import repetitionGuard from "./scenes/repetition-guard.ts";
import writeCoach from "./scenes/write-coach.ts";

console.log("Each scene runs the real pi binary. The model is scripted; every figure is measured in this run.");
for (const scene of [repetitionGuard, writeCoach, advisorGuard]) {
  console.log();
  await scene();
}
