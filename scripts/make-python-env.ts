// Makes the Python environments that the first training runs would otherwise make.
import { ensurePython } from "@erekit/python-env";

const reporter = { note: console.error, progress() {} };
for (const needed of ["onnx", "llamafactory"] as const) await ensurePython(needed, { reporter });
