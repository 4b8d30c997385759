// Every public item of the released dicechess-fixtures, with its signature. It must go on compiling.

use dicechess_fixtures::files;

// files
const _: () = {
    fn call() -> impl Iterator<Item = (&'static str, &'static str)> { files() }
};
