// The Course tab.

import { button, element, fill, make, onClick } from "../shared/dom";
import { onFile } from "../shared/files";
import { fromBase64, toBase64 } from "../shared/link";
import { Solver } from "../shared/solver";
import { Status } from "../shared/status";
import { bindTextBox, LONGEST_SHOWN } from "../shared/textbox";
import { COURSE_EXAMPLE } from "./examples";
import { courseStore } from "./state";
import { showVerdict } from "./verdict";
import type { Api } from "./worker";

const [checker, reader] = [new Solver<Api>(), new Solver<Api>()];
const status = new Status("course-status", () => courseStore.work.set({ checked: false }));
const fileStatus = new Status("course-file-status", () => reader.stop());

/**
 * Returns a button that removes carriage returns (CRs) from the pasted output, if it has any. A text area does not show
 * CRs, so the user has no other way to find or remove them.
 */
function offerLineFeeds(): HTMLElement | undefined {
  const { work } = courseStore;
  const { output, outputFile } = work.state;
  if (outputFile || !output.includes("\r")) return undefined;
  const text = "This text has CR LF line ends. Copying on Windows can add them, so open the output file to be sure.";
  const remove = (): unknown => work.change("removing the CRs", { output: output.replace(/\r\n?/g, "\n") });
  return make("div", "stack", make("p", "hint", text), button("Remove the CRs", remove));
}

async function check(): Promise<void> {
  const { input, output, outputFile, checked } = courseStore.state;
  status.clear();
  fileStatus.clear();
  checker.stopIfBusy();
  fill(element("verdict"));
  if (!checked) return;
  const onProgress = ({ done, total }: { done: number; total: number }): void =>
    status.update(`${done} of ${total} are right`, done / total);
  const verdict = await status.run("Checking", () =>
    checker.call("check", [input, outputFile ? fromBase64(outputFile) : output], { onProgress }),
  );
  if (verdict) showVerdict(verdict, offerLineFeeds());
  else status.reveal();
}

async function openInput(bytes: Uint8Array): Promise<void> {
  const { work } = courseStore;
  const input = await fileStatus.run("Reading the file", () => reader.call("readCourseInput", [bytes]));
  if (input === undefined) fileStatus.reveal();
  else await work.change("opening the input", { input, checked: false });
}

/**
 * Opens a file as the student's output. Any file is accepted, and its bytes are checked unchanged. The decoded text is
 * only for display.
 */
async function openOutput(bytes: Uint8Array): Promise<void> {
  const { work } = courseStore;
  const text = bytes.length > LONGEST_SHOWN ? "" : await reader.call("decode", [bytes]).catch(() => "");
  const changes = { output: text, outputFile: toBase64(bytes), checked: work.state.input !== "" };
  await work.change("opening the output", changes);
}

export function setUpCourse(): void {
  bindTextBox(element("input", HTMLTextAreaElement), courseStore, {
    read: ({ input }) => input,
    write: (input) => ({ input, checked: false }),
  });
  bindTextBox(element("output", HTMLTextAreaElement), courseStore, {
    read: ({ output }) => output,
    write: (output) => ({ output, outputFile: "", checked: false }),
    placeholder: ({ outputFile }) => outputFile !== "" && "The file cannot be shown here, but all of it is checked.",
  });
  onClick("check", () => (courseStore.state.checked ? check() : courseStore.work.set({ checked: true })));
  onClick("sample", () => courseStore.work.change("the example", { ...COURSE_EXAMPLE, outputFile: "", checked: true }));
  onFile("open-input", element("input-zone"), openInput);
  onFile("open-output", element("output-zone"), openOutput);
  courseStore.watch(["checked", "input", "output", "outputFile"], check);
}
