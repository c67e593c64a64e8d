//! A kept run is reused only if nothing that it could depend on has changed.

use serde_json::json;

use super::{SOLVE, course, has_sandbox, marks, script};

#[test]
fn a_changed_module_changes_the_mark() {
    let scratch = course();
    script(
        &scratch,
        "class/ana",
        &format!(". '{}'", scratch.path("lib/module")),
    );
    let mut ways = vec!["--entry ana=class/ana", "--entries class --no-sandbox"];
    ways.extend(has_sandbox().then_some("--entries class --allow lib"));
    for way in ways {
        // Both versions of the file have the same size, so only the content differs.
        for (module, mark) in [(SOLVE.replace('X', "Y"), 0.0), (SOLVE.to_owned(), 100.0)] {
            scratch.write("lib/module", module);
            assert_eq!(
                marks(&scratch, &format!("{way} --keep kept")),
                json!({ "ana": mark }),
                "{way}"
            );
        }
    }
}

#[test]
fn runs_kept_by_release_0_1_are_run_again_and_not_lost() {
    let scratch = course();
    let record = r#"{"fingerprint":"8O7E5cnQZtVouaVJGWZUJ67Jv1ZdmkqZ/sBrXOUMFvg=","result":{"ending":{"time":{"secs":0,"nanos":2185238},"peak_bytes":4059136,"exit_code":0,"failure":null},"output":"AdCdGcITmkauv7V3eA0SPXOW6XIBvH6tIQouv/gjne4="}}"#;
    scratch.write("kept/.parlor-runs.json", r#"{"version":1}"#);
    for name in ["ana", "absent"] {
        scratch.write(&format!("kept/{name}/runs/a/record.json"), record);
        scratch.write(&format!("kept/{name}/runs/a/output.txt"), "old\n");
    }
    script(&scratch, "ana", SOLVE);
    for _ in 0..2 {
        assert_eq!(
            marks(&scratch, "--entry ana=./ana --keep kept"),
            json!({ "ana": 100.0 })
        );
        assert_eq!(
            scratch.read("kept/.version-1/ana/runs/a/output.txt"),
            "old\n"
        );
        assert_eq!(scratch.read("kept/absent/runs/a/output.txt"), "old\n");
    }
}
