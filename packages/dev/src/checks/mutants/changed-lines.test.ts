import { expect, test } from 'vitest';
import { changedLines } from './changed-lines';

const DIFF = `diff --git a/old.ts b/moved.ts
--- a/old.ts
+++ b/moved.ts
@@ -3 +3 @@ function first() {
-a
+b
@@ -7,2 +6,0 @@
-c
-d
@@ -10,0 +9,2 @@
+e
+f
diff --git a/gone.ts b/gone.ts
--- a/gone.ts
+++ /dev/null
@@ -1 +0,0 @@
-g
diff --git a/new.ts b/new.ts
--- /dev/null
+++ b/new.ts
@@ -0,0 +1 @@
+h
`;

test('lines that are added or rewritten count, under the new name of their file, and those removed do not', () => {
  expect(changedLines(DIFF)).toEqual([
    { file: 'moved.ts', first: 3, last: 3 },
    { file: 'moved.ts', first: 9, last: 10 },
    { file: 'new.ts', first: 1, last: 1 },
  ]);
});
