// Makes the Python environment that the first training run would otherwise make.
import { ensurePython } from "@erekit/python-env";

await ensurePython("llamafactory", { reporter: { note: console.error, progress() {} } });
