// Runs the real `pi` against a scripted model on the loopback interface, without and then with each guard.
import repetitionGuard from "./scenes/repetition-guard.ts";

console.log("Each scene runs the real pi binary. The model is scripted; every figure is measured in this run.");
for (const scene of [repetitionGuard]) {
  console.log();
  await scene();
}
