import type { Scheme } from "@erekit/ere-types";
import { coreferenceTask } from "./maven-ere.ts";

export const conllScheme: Scheme = { name: "conll", tasks: [coreferenceTask], rules: { labels: [] } };
