exports.id = 2707;
exports.ids = [2707];
exports.modules = {

/***/ 80546:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

"use strict";


const cp = __webpack_require__(35317);
const parse = __webpack_require__(97877);
const enoent = __webpack_require__(16469);

function spawn(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const spawned = cp.spawn(parsed.command, parsed.args, parsed.options);

    // Hook into child process "exit" event to emit an error if the command
    // does not exists, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    enoent.hookChildProcess(spawned, parsed);

    return spawned;
}

function spawnSync(command, args, options) {
    // Parse the arguments
    const parsed = parse(command, args, options);

    // Spawn the child process
    const result = cp.spawnSync(parsed.command, parsed.args, parsed.options);

    // Analyze if the command does not exist, see: https://github.com/IndigoUnited/node-cross-spawn/issues/16
    result.error = result.error || enoent.verifyENOENTSync(result.status, parsed);

    return result;
}

module.exports = spawn;
module.exports.spawn = spawn;
module.exports.sync = spawnSync;

module.exports._parse = parse;
module.exports._enoent = enoent;


/***/ }),

/***/ 16469:
/***/ ((module) => {

"use strict";


const isWin = process.platform === 'win32';

function notFoundError(original, syscall) {
    return Object.assign(new Error(`${syscall} ${original.command} ENOENT`), {
        code: 'ENOENT',
        errno: 'ENOENT',
        syscall: `${syscall} ${original.command}`,
        path: original.command,
        spawnargs: original.args,
    });
}

function hookChildProcess(cp, parsed) {
    if (!isWin) {
        return;
    }

    const originalEmit = cp.emit;

    cp.emit = function (name, arg1) {
        // If emitting "exit" event and exit code is 1, we need to check if
        // the command exists and emit an "error" instead
        // See https://github.com/IndigoUnited/node-cross-spawn/issues/16
        if (name === 'exit') {
            const err = verifyENOENT(arg1, parsed);

            if (err) {
                return originalEmit.call(cp, 'error', err);
            }
        }

        return originalEmit.apply(cp, arguments); // eslint-disable-line prefer-rest-params
    };
}

function verifyENOENT(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawn');
    }

    return null;
}

function verifyENOENTSync(status, parsed) {
    if (isWin && status === 1 && !parsed.file) {
        return notFoundError(parsed.original, 'spawnSync');
    }

    return null;
}

module.exports = {
    hookChildProcess,
    verifyENOENT,
    verifyENOENTSync,
    notFoundError,
};


/***/ }),

/***/ 97877:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

"use strict";


const path = __webpack_require__(16928);
const resolveCommand = __webpack_require__(64866);
const escape = __webpack_require__(2164);
const readShebang = __webpack_require__(70599);

const isWin = process.platform === 'win32';
const isExecutableRegExp = /\.(?:com|exe)$/i;
const isCmdShimRegExp = /node_modules[\\/].bin[\\/][^\\/]+\.cmd$/i;

function detectShebang(parsed) {
    parsed.file = resolveCommand(parsed);

    const shebang = parsed.file && readShebang(parsed.file);

    if (shebang) {
        parsed.args.unshift(parsed.file);
        parsed.command = shebang;

        return resolveCommand(parsed);
    }

    return parsed.file;
}

function parseNonShell(parsed) {
    if (!isWin) {
        return parsed;
    }

    // Detect & add support for shebangs
    const commandFile = detectShebang(parsed);

    // We don't need a shell if the command filename is an executable
    const needsShell = !isExecutableRegExp.test(commandFile);

    // If a shell is required, use cmd.exe and take care of escaping everything correctly
    // Note that `forceShell` is an hidden option used only in tests
    if (parsed.options.forceShell || needsShell) {
        // Need to double escape meta chars if the command is a cmd-shim located in `node_modules/.bin/`
        // The cmd-shim simply calls execute the package bin file with NodeJS, proxying any argument
        // Because the escape of metachars with ^ gets interpreted when the cmd.exe is first called,
        // we need to double escape them
        const needsDoubleEscapeMetaChars = isCmdShimRegExp.test(commandFile);

        // Normalize posix paths into OS compatible paths (e.g.: foo/bar -> foo\bar)
        // This is necessary otherwise it will always fail with ENOENT in those cases
        parsed.command = path.normalize(parsed.command);

        // Escape command & arguments
        parsed.command = escape.command(parsed.command);
        parsed.args = parsed.args.map((arg) => escape.argument(arg, needsDoubleEscapeMetaChars));

        const shellCommand = [parsed.command].concat(parsed.args).join(' ');

        parsed.args = ['/d', '/s', '/c', `"${shellCommand}"`];
        parsed.command = process.env.comspec || 'cmd.exe';
        parsed.options.windowsVerbatimArguments = true; // Tell node's spawn that the arguments are already escaped
    }

    return parsed;
}

function parse(command, args, options) {
    // Normalize arguments, similar to nodejs
    if (args && !Array.isArray(args)) {
        options = args;
        args = null;
    }

    args = args ? args.slice(0) : []; // Clone array to avoid changing the original
    options = Object.assign({}, options); // Clone object to avoid changing the original

    // Build our parsed object
    const parsed = {
        command,
        args,
        options,
        file: undefined,
        original: {
            command,
            args,
        },
    };

    // Delegate further parsing to shell or non-shell
    return options.shell ? parsed : parseNonShell(parsed);
}

module.exports = parse;


/***/ }),

/***/ 2164:
/***/ ((module) => {

"use strict";


// See http://www.robvanderwoude.com/escapechars.php
const metaCharsRegExp = /([()\][%!^"`<>&|;, *?])/g;

function escapeCommand(arg) {
    // Escape meta chars
    arg = arg.replace(metaCharsRegExp, '^$1');

    return arg;
}

function escapeArgument(arg, doubleEscapeMetaChars) {
    // Convert to string
    arg = `${arg}`;

    // Algorithm below is based on https://qntm.org/cmd
    // It's slightly altered to disable JS backtracking to avoid hanging on specially crafted input
    // Please see https://github.com/moxystudio/node-cross-spawn/pull/160 for more information

    // Sequence of backslashes followed by a double quote:
    // double up all the backslashes and escape the double quote
    arg = arg.replace(/(?=(\\+?)?)\1"/g, '$1$1\\"');

    // Sequence of backslashes followed by the end of the string
    // (which will become a double quote later):
    // double up all the backslashes
    arg = arg.replace(/(?=(\\+?)?)\1$/, '$1$1');

    // All other backslashes occur literally

    // Quote the whole thing:
    arg = `"${arg}"`;

    // Escape meta chars
    arg = arg.replace(metaCharsRegExp, '^$1');

    // Double escape meta chars if necessary
    if (doubleEscapeMetaChars) {
        arg = arg.replace(metaCharsRegExp, '^$1');
    }

    return arg;
}

module.exports.command = escapeCommand;
module.exports.argument = escapeArgument;


/***/ }),

/***/ 70599:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

"use strict";


const fs = __webpack_require__(79896);
const shebangCommand = __webpack_require__(79152);

function readShebang(command) {
    // Read the first 150 bytes from the file
    const size = 150;
    const buffer = Buffer.alloc(size);

    let fd;

    try {
        fd = fs.openSync(command, 'r');
        fs.readSync(fd, buffer, 0, size, 0);
        fs.closeSync(fd);
    } catch (e) { /* Empty */ }

    // Attempt to extract shebang (null is returned if not a shebang)
    return shebangCommand(buffer.toString());
}

module.exports = readShebang;


/***/ }),

/***/ 64866:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

"use strict";


const path = __webpack_require__(16928);
const which = __webpack_require__(26848);
const getPathKey = __webpack_require__(56689);

function resolveCommandAttempt(parsed, withoutPathExt) {
    const env = parsed.options.env || process.env;
    const cwd = process.cwd();
    const hasCustomCwd = parsed.options.cwd != null;
    // Worker threads do not have process.chdir()
    const shouldSwitchCwd = hasCustomCwd && process.chdir !== undefined && !process.chdir.disabled;

    // If a custom `cwd` was specified, we need to change the process cwd
    // because `which` will do stat calls but does not support a custom cwd
    if (shouldSwitchCwd) {
        try {
            process.chdir(parsed.options.cwd);
        } catch (err) {
            /* Empty */
        }
    }

    let resolved;

    try {
        resolved = which.sync(parsed.command, {
            path: env[getPathKey({ env })],
            pathExt: withoutPathExt ? path.delimiter : undefined,
        });
    } catch (e) {
        /* Empty */
    } finally {
        if (shouldSwitchCwd) {
            process.chdir(cwd);
        }
    }

    // If we successfully resolved, ensure that an absolute path is returned
    // Note that when a custom `cwd` was used, we need to resolve to an absolute path based on it
    if (resolved) {
        resolved = path.resolve(hasCustomCwd ? parsed.options.cwd : '', resolved);
    }

    return resolved;
}

function resolveCommand(parsed) {
    return resolveCommandAttempt(parsed) || resolveCommandAttempt(parsed, true);
}

module.exports = resolveCommand;


/***/ }),

/***/ 72940:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var fs = __webpack_require__(79896)
var core
if (process.platform === 'win32' || global.TESTING_WINDOWS) {
  core = __webpack_require__(59225)
} else {
  core = __webpack_require__(81025)
}

module.exports = isexe
isexe.sync = sync

function isexe (path, options, cb) {
  if (typeof options === 'function') {
    cb = options
    options = {}
  }

  if (!cb) {
    if (typeof Promise !== 'function') {
      throw new TypeError('callback not provided')
    }

    return new Promise(function (resolve, reject) {
      isexe(path, options || {}, function (er, is) {
        if (er) {
          reject(er)
        } else {
          resolve(is)
        }
      })
    })
  }

  core(path, options || {}, function (er, is) {
    // ignore EACCES because that just means we aren't allowed to run it
    if (er) {
      if (er.code === 'EACCES' || options && options.ignoreErrors) {
        er = null
        is = false
      }
    }
    cb(er, is)
  })
}

function sync (path, options) {
  // my kingdom for a filtered catch
  try {
    return core.sync(path, options || {})
  } catch (er) {
    if (options && options.ignoreErrors || er.code === 'EACCES') {
      return false
    } else {
      throw er
    }
  }
}


/***/ }),

/***/ 81025:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __webpack_require__(79896)

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), options)
}

function checkStat (stat, options) {
  return stat.isFile() && checkMode(stat, options)
}

function checkMode (stat, options) {
  var mod = stat.mode
  var uid = stat.uid
  var gid = stat.gid

  var myUid = options.uid !== undefined ?
    options.uid : process.getuid && process.getuid()
  var myGid = options.gid !== undefined ?
    options.gid : process.getgid && process.getgid()

  var u = parseInt('100', 8)
  var g = parseInt('010', 8)
  var o = parseInt('001', 8)
  var ug = u | g

  var ret = (mod & o) ||
    (mod & g) && gid === myGid ||
    (mod & u) && uid === myUid ||
    (mod & ug) && myUid === 0

  return ret
}


/***/ }),

/***/ 59225:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

module.exports = isexe
isexe.sync = sync

var fs = __webpack_require__(79896)

function checkPathExt (path, options) {
  var pathext = options.pathExt !== undefined ?
    options.pathExt : process.env.PATHEXT

  if (!pathext) {
    return true
  }

  pathext = pathext.split(';')
  if (pathext.indexOf('') !== -1) {
    return true
  }
  for (var i = 0; i < pathext.length; i++) {
    var p = pathext[i].toLowerCase()
    if (p && path.substr(-p.length).toLowerCase() === p) {
      return true
    }
  }
  return false
}

function checkStat (stat, path, options) {
  if (!stat.isSymbolicLink() && !stat.isFile()) {
    return false
  }
  return checkPathExt(path, options)
}

function isexe (path, options, cb) {
  fs.stat(path, function (er, stat) {
    cb(er, er ? false : checkStat(stat, path, options))
  })
}

function sync (path, options) {
  return checkStat(fs.statSync(path), path, options)
}


/***/ }),

/***/ 56689:
/***/ ((module) => {

"use strict";


const pathKey = (options = {}) => {
	const environment = options.env || process.env;
	const platform = options.platform || process.platform;

	if (platform !== 'win32') {
		return 'PATH';
	}

	return Object.keys(environment).reverse().find(key => key.toUpperCase() === 'PATH') || 'Path';
};

module.exports = pathKey;
// TODO: Remove this for the next major release
module.exports["default"] = pathKey;


/***/ }),

/***/ 79152:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

"use strict";

const shebangRegex = __webpack_require__(77334);

module.exports = (string = '') => {
	const match = string.match(shebangRegex);

	if (!match) {
		return null;
	}

	const [path, argument] = match[0].replace(/#! ?/, '').split(' ');
	const binary = path.split('/').pop();

	if (binary === 'env') {
		return argument;
	}

	return argument ? `${binary} ${argument}` : binary;
};


/***/ }),

/***/ 77334:
/***/ ((module) => {

"use strict";

module.exports = /^#!(.*)/;


/***/ }),

/***/ 26848:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

const isWindows = process.platform === 'win32' ||
    process.env.OSTYPE === 'cygwin' ||
    process.env.OSTYPE === 'msys'

const path = __webpack_require__(16928)
const COLON = isWindows ? ';' : ':'
const isexe = __webpack_require__(72940)

const getNotFoundError = (cmd) =>
  Object.assign(new Error(`not found: ${cmd}`), { code: 'ENOENT' })

const getPathInfo = (cmd, opt) => {
  const colon = opt.colon || COLON

  // If it has a slash, then we don't bother searching the pathenv.
  // just check the file itself, and that's it.
  const pathEnv = cmd.match(/\//) || isWindows && cmd.match(/\\/) ? ['']
    : (
      [
        // windows always checks the cwd first
        ...(isWindows ? [process.cwd()] : []),
        ...(opt.path || process.env.PATH ||
          /* istanbul ignore next: very unusual */ '').split(colon),
      ]
    )
  const pathExtExe = isWindows
    ? opt.pathExt || process.env.PATHEXT || '.EXE;.CMD;.BAT;.COM'
    : ''
  const pathExt = isWindows ? pathExtExe.split(colon) : ['']

  if (isWindows) {
    if (cmd.indexOf('.') !== -1 && pathExt[0] !== '')
      pathExt.unshift('')
  }

  return {
    pathEnv,
    pathExt,
    pathExtExe,
  }
}

const which = (cmd, opt, cb) => {
  if (typeof opt === 'function') {
    cb = opt
    opt = {}
  }
  if (!opt)
    opt = {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  const step = i => new Promise((resolve, reject) => {
    if (i === pathEnv.length)
      return opt.all && found.length ? resolve(found)
        : reject(getNotFoundError(cmd))

    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    resolve(subStep(p, i, 0))
  })

  const subStep = (p, i, ii) => new Promise((resolve, reject) => {
    if (ii === pathExt.length)
      return resolve(step(i + 1))
    const ext = pathExt[ii]
    isexe(p + ext, { pathExt: pathExtExe }, (er, is) => {
      if (!er && is) {
        if (opt.all)
          found.push(p + ext)
        else
          return resolve(p + ext)
      }
      return resolve(subStep(p, i, ii + 1))
    })
  })

  return cb ? step(0).then(res => cb(null, res), cb) : step(0)
}

const whichSync = (cmd, opt) => {
  opt = opt || {}

  const { pathEnv, pathExt, pathExtExe } = getPathInfo(cmd, opt)
  const found = []

  for (let i = 0; i < pathEnv.length; i ++) {
    const ppRaw = pathEnv[i]
    const pathPart = /^".*"$/.test(ppRaw) ? ppRaw.slice(1, -1) : ppRaw

    const pCmd = path.join(pathPart, cmd)
    const p = !pathPart && /^\.[\\\/]/.test(cmd) ? cmd.slice(0, 2) + pCmd
      : pCmd

    for (let j = 0; j < pathExt.length; j ++) {
      const cur = p + pathExt[j]
      try {
        const is = isexe.sync(cur, { pathExt: pathExtExe })
        if (is) {
          if (opt.all)
            found.push(cur)
          else
            return cur
        }
      } catch (ex) {}
    }
  }

  if (opt.all && found.length)
    return found

  if (opt.nothrow)
    return null

  throw getNotFoundError(cmd)
}

module.exports = which
which.sync = whichSync


/***/ }),

/***/ 41609:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

"use strict";
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ runProgram)
/* harmony export */ });
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(78474);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38321);
/* harmony import */ var cross_spawn__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80546);



/**
 * Runs a program from the PATH without a shell, so arguments stay arguments. That includes the
 * `.cmd` launchers of Windows. Undefined when there is no such program.
 */
async function runProgram(name, args, { env, input, signal }) {
    signal?.throwIfAborted();
    const child = cross_spawn__WEBPACK_IMPORTED_MODULE_2__(name, args, { env, windowsHide: true });
    // Not spawn's own `signal`: for a program that was not found, Node 20 would signal process 0,
    // which is our whole process group.
    const stop = () => child.pid !== undefined && child.kill();
    signal?.addEventListener('abort', stop);
    // A failure to start may be told after the run was cancelled, when nobody waits for it.
    child.on('error', () => undefined);
    // A program that exits without reading its input says why through its exit code.
    child.stdin?.on('error', () => undefined).end(input);
    try {
        const [[code], stdout, stderr] = await Promise.all([
            (0,node_events__WEBPACK_IMPORTED_MODULE_0__.once)(child, 'close', { signal }),
            child.stdout ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(child.stdout) : '',
            child.stderr ? (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_1__.text)(child.stderr) : '',
        ]);
        return { code, stdout, stderr };
    }
    catch (cause) {
        signal?.throwIfAborted();
        if (cause.code === 'ENOENT')
            return undefined;
        throw cause;
    }
    finally {
        signal?.removeEventListener('abort', stop);
    }
}


/***/ }),

/***/ 72707:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

"use strict";
// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  loadBicep: () => (/* binding */ loadBicep)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./build/js/shared/findings/finding.js
var finding = __webpack_require__(1704);
// EXTERNAL MODULE: ./build/js/shared/model/value.js
var value = __webpack_require__(48117);
// EXTERNAL MODULE: ./build/js/shared/system/files.js
var files = __webpack_require__(91601);
// EXTERNAL MODULE: ./build/js/shared/system/json.js
var json = __webpack_require__(10958);
// EXTERNAL MODULE: ./build/js/shared/system/keys.js
var keys = __webpack_require__(66228);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/load.js + 1 modules
var arm_load = __webpack_require__(40970);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/parameters.js
var arm_parameters = __webpack_require__(92687);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/provenance.js
var provenance = __webpack_require__(23996);
// EXTERNAL MODULE: ./build/js/shared/templates/doubts.js
var doubts = __webpack_require__(427);
// EXTERNAL MODULE: ./build/js/shared/templates/placeholders.js
var placeholders = __webpack_require__(83482);
// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: ./build/js/shared/system/programs.js
var programs = __webpack_require__(41609);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/restore.js
// Fills Bicep's cache with the registry modules and template specs that a compilation lacked.



/** Only characters that mean nothing in a Bicep string. */
const REFERENCE = /^BCP19[012]: .*? reference "((?:br|ts):[\w./:@()-]+)"/;
const PRIVATE_REGISTRY = /^br:[a-z\d-]+\.(azurecr\.(?:io|us|cn))\//i;
/** A token goes only to the registries of the cloud that it is for. */
const registriesByScope = {
    'https://management.azure.com/.default': 'azurecr.io',
    'https://management.usgovcloudapi.net/.default': 'azurecr.us',
    'https://management.chinacloudapi.cn/.default': 'azurecr.cn',
};
/** The module that one of the compiler's messages misses. */
const missingModule = (message) => REFERENCE.exec(message)?.[1];
const isPublic = (reference) => reference.startsWith('br:mcr.microsoft.com/bicep/');
const isSpec = (reference) => reference.startsWith('ts:');
const needsSignIn = (reference) => isSpec(reference) || PRIVATE_REGISTRY.test(reference);
function mayBorrow(reference, { scope }) {
    const registries = PRIVATE_REGISTRY.exec(reference)?.[1]?.toLowerCase();
    return isSpec(reference) || (!!registries && registries === registriesByScope[scope]);
}
/**
 * Lends `restore` a file that names these modules and nothing else, so that neither the user's
 * template nor its bicepconfig.json decides where the token goes.
 */
async function withRestoreFile(references, loan, env, restore) {
    const profile = loan && {
        currentProfile: 'task',
        profiles: { task: { resourceManagerEndpoint: loan.url, activeDirectoryAuthority: loan.url } },
    };
    const files = {
        'modules.bicep': references
            .map((reference, at) => `module m${at} '${reference}' = { name: 'm${at}' }\n`)
            .join(''),
        'bicepconfig.json': JSON.stringify({
            cloud: { ...profile, credentialPrecedence: ['AzureCLI'] },
        }),
        // Bicep takes no token as an argument. It asks `az` for one, so these answer in its place, and
        // without a loan they hide the machine's own login.
        az: '#!/bin/sh\nprintf %s "$AKS_POOLS_AZ_ANSWER"\n',
        'az.cmd': '@echo %AKS_POOLS_AZ_ANSWER%\r\n',
    };
    const answer = loan && { accessToken: loan.token, expiresOn: '2099-01-01 00:00:00.000000' };
    const folder = await (0,promises_.mkdtemp)((0,external_node_path_.join)((0,external_node_os_.tmpdir)(), 'aks-pools-restore-'));
    try {
        for (const [name, text] of Object.entries(files)) {
            await (0,promises_.writeFile)((0,external_node_path_.join)(folder, name), text, { mode: 0o700 });
        }
        return await restore((0,external_node_path_.join)(folder, 'modules.bicep'), {
            PATH: [folder, env.PATH].join(external_node_path_.delimiter),
            AKS_POOLS_AZ_ANSWER: JSON.stringify(answer ?? {}),
        });
    }
    finally {
        await (0,promises_.rm)(folder, { recursive: true, force: true });
    }
}

;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/compile.js





/** `file(line,column) : Error CODE: text`. The Azure CLI puts its own level in front. */
const DIAGNOSTIC = /^(?:[A-Z]+: )?(.+?)\((\d+),\d+(?:,\d+,\d+)?\) ?: Error ([\w-]+): (.*)$/gm;
/** A path as findings show it. */
function shownPath(path) {
    const inside = (0,external_node_path_.relative)('.', path);
    return inside.startsWith('..') || (0,external_node_path_.isAbsolute)(inside) ? path : inside;
}
/** Runs the `bicep` on the PATH, or else the one that the Azure CLI has installed. */
async function runInstalled(args, options) {
    const { env } = options;
    const azureFolder = env.AZURE_CONFIG_DIR ?? (0,external_node_path_.join)(env.HOME ?? (0,external_node_os_.homedir)(), '.azure');
    return ((await (0,programs/* runProgram */.m)('bicep', args, options)) ??
        (await (0,programs/* runProgram */.m)((0,external_node_path_.join)(azureFolder, 'bin', 'bicep'), args, options)));
}
function errorsIn(stderr, file) {
    return [...stderr.matchAll(DIAGNOSTIC)].map(([, path = file, line, code, text]) => (0,finding/* error */.z3)('bicep-error', `${code}: ${text}`, { file: shownPath(path), line: Number(line) }));
}
async function compileOnce({ command, file, offline, env: extra }, { env, signal }) {
    const options = { env: { ...env, ...extra }, signal };
    // An absolute path cannot be taken for an option.
    const args = [(0,external_node_path_.resolve)(file), '--stdout', ...(offline ? ['--no-restore'] : [])];
    const result = (await runInstalled([command, ...args], options)) ??
        // The CLI downloads a compiler when it has none.
        (offline ? undefined : await (0,programs/* runProgram */.m)('az', ['bicep', command, '--file', ...args], options));
    if (!result) {
        throw new finding/* Failure */.HR('bicep-missing', `${file} needs the Bicep compiler, and none was found. Run "az bicep install", or put bicep on the PATH (https://aka.ms/bicep-install).`, { file });
    }
    if (result.code === 0)
        return result.stdout.trim();
    const findings = errorsIn(result.stderr, file);
    if (findings.length > 0)
        return findings;
    const said = result.stderr.trim().slice(0, 1000) || 'it gave no reason';
    return [(0,finding/* error */.z3)('bicep-error', `Bicep could not compile ${file}: ${said}`, { file })];
}
/**
 * Restores those of the missing modules that this run may: offline the public ones, when asked to,
 * and online the private ones, with the task's sign-in.
 * @returns What went wrong. Undefined when there was nothing to try.
 */
async function restore(missing, offline, runtime) {
    const { env, signal, settings } = runtime;
    const borrows = !offline && missing.some(needsSignIn);
    const loan = borrows ? await (await runtime.arm?.())?.lend() : undefined;
    const allowed = missing.filter((reference) => loan ? mayBorrow(reference, loan) : offline && settings?.restoreModules && isPublic(reference));
    if (allowed.length === 0)
        return undefined;
    runtime.log(`Restoring ${allowed.join(', ')} ${loan ? 'with this sign-in' : 'with no credentials'}.`);
    return withRestoreFile(allowed, loan, env, async (file, extra) => {
        const result = await runInstalled(['restore', file], { env: { ...env, ...extra }, signal });
        return errorsIn(result?.stderr ?? '', file);
    });
}
function remedyFor(reference, offline, tried) {
    if (isPublic(reference)) {
        return offline && !tried
            ? 'Offline, set restore-modules: true, or run "bicep restore" first.'
            : 'Check its name and version, and the network.';
    }
    return offline
        ? 'A private module needs a sign-in. Run "bicep restore" first; for a pull request from a fork, a maintainer can push it to a branch of the repository.'
        : 'Check its name, and that the identity has AcrPull on the registry, or can read the template spec.';
}
/** A compiler reports syntax that is newer than itself as a mistake in the file. */
async function versionAdvice({ env, signal }) {
    const said = await runInstalled(['--version'], { env, signal });
    const version = /Bicep CLI version (\d[\d.]*)/.exec(said?.stdout ?? '')?.[1];
    return version
        ? ` This is Bicep ${version}. If the file compiles elsewhere, install a newer one (az bicep upgrade).`
        : '';
}
/** The compiler's output, or its errors. */
async function compile(compilation, runtime) {
    const { offline } = compilation;
    const tried = await compileOnce(compilation, runtime);
    if (!Array.isArray(tried))
        return tried;
    const missing = new Set(tried.flatMap(({ message }) => missingModule(message) ?? []));
    const refusals = await restore([...missing], offline, runtime);
    const last = refusals ? await compileOnce(compilation, runtime) : tried;
    if (!Array.isArray(last))
        return last;
    const first = last.find(({ message }) => !missingModule(message));
    const advice = first ? await versionAdvice(runtime) : '';
    return last.map((finding) => {
        const reference = missingModule(finding.message);
        if (finding === first)
            return { ...finding, message: finding.message + advice };
        if (!reference)
            return finding;
        // The restore knows the real reason. The compilation only misses the module again.
        const { message } = refusals?.find((one) => missingModule(one.message) === reference) ?? finding;
        return { ...finding, message: `${message} ${remedyFor(reference, offline, !!refusals)}` };
    });
}

// EXTERNAL MODULE: ./build/js/shared/system/maps.js
var maps = __webpack_require__(48179);
// EXTERNAL MODULE: ./build/js/shared/system/places.js
var places = __webpack_require__(46628);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/existing.js
var existing = __webpack_require__(14410);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/nested.js
var nested = __webpack_require__(55604);
// EXTERNAL MODULE: ./build/js/shared/templates/arm/resources.js + 1 modules
var arm_resources = __webpack_require__(14657);
;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/outline.js
const KEYWORDS = new Set(['param', 'var', 'resource', 'module', 'output']);
const CODE = /[ \t\r]+|\/\/.*|\/\*[^]*?(?:\*\/|$)|'''[^]*?(?:'''+|$)|\w+|[^]/y;
const STRING_PART = /(?:[^'\\$\n]+|\\.|\$(?!\{)){0,1000}/y;
const MAX_DEPTH = 256;
/** Words, strings and line ends, nested by their brackets. The file is known to compile. */
function tokenize(text) {
    let [at, line] = [0, 1];
    const take = (pattern) => {
        pattern.lastIndex = at;
        const found = pattern.exec(text)?.[0] ?? '';
        at += found.length;
        return found;
    };
    function restOfString(depth) {
        const start = at - 1;
        while (at < text.length) {
            if (take(STRING_PART))
                continue;
            if (text[at++] !== '$')
                break;
            at++;
            group(depth + 1);
        }
        return text.slice(start, at);
    }
    function group(depth) {
        const tokens = [];
        while (at < text.length && depth < MAX_DEPTH) {
            const token = { text: take(CODE), line };
            line += token.text.split('\n').length - 1;
            if (/^[)\]}]/.test(token.text))
                break;
            if (/^[([{]/.test(token.text))
                token.inside = group(depth + 1);
            if (token.text === "'")
                token.text = restOfString(depth);
            if (!/^([ \t\r]|\/[/*])/.test(token.text))
                tokens.push(token);
        }
        return tokens;
    }
    return group(0);
}
/** The entries of an object, array or file, without their decorators. */
function entriesOf(tokens) {
    const entries = [[]];
    for (const token of tokens) {
        const entry = entries.at(-1) ?? [];
        const continued = ['=', ':', '?'].includes(entry.at(-1)?.text ?? '');
        if (token.text !== '\n' && token.text !== ',')
            entry.push(token);
        else if (!continued)
            entries.push([]);
    }
    return entries.filter(([first]) => first && !['@', '#', '?', ':'].includes(first.text));
}
const unquoted = (token) => token?.text.replace(/^'|'$/g, '');
/** The outline of a value, if it is an object, an array or a loop as it stands. */
function outlineOf(tokens, line) {
    const outline = { line, members: new Map(), declarations: [] };
    const words = tokens.filter(({ text }) => text !== '\n');
    const [value, ...rest] = words[0]?.text === 'if' ? words.slice(2) : words;
    if (value && !value.inside && rest.length === 0)
        return { ...outline, text: value.text };
    if (!value?.inside || rest.length > 0 || value.text === '(')
        return outline;
    const first = value.inside.find(({ text }) => text !== '\n');
    if (value.text === '[' && first?.text === 'for') {
        const body = value.inside.slice(value.inside.findIndex(({ text }) => text === ':') + 1);
        return { ...outline, repeats: outlineOf(body, first.line) };
    }
    for (const [index, entry] of entriesOf(value.inside).entries()) {
        const [head, second] = entry;
        if (value.text === '[')
            outline.members.set(index, outlineOf(entry, head.line));
        else if (second?.text === ':')
            outline.members.set(unquoted(head) ?? '', outlineOf(entry.slice(2), head.line));
        else if (second && KEYWORDS.has(head.text)) {
            const equals = entry.findIndex(({ text }) => text === '=');
            outline.declarations.push({
                ...outlineOf(equals < 0 ? [] : entry.slice(equals + 1), head.line),
                keyword: head.text,
                name: second.text,
                subject: unquoted(entry[2]),
                existing: entry[3]?.text === 'existing',
            });
        }
    }
    return outline;
}
function outlineBicep(text) {
    return outlineOf([{ text: '{', line: 1, inside: tokenize(text) }], 1).declarations;
}

// EXTERNAL MODULE: ./build/js/shared/templates/arm/resource-type.js
var resource_type = __webpack_require__(7996);
;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/resources.js




const bodyOf = (declaration) => declaration.repeats ?? declaration;
function within(declarations, around) {
    return declarations
        .filter(({ keyword }) => keyword === 'resource')
        .map((declaration) => ({
        declaration,
        type: (0,resource_type/* fullType */.C)(declaration.subject?.split('@')[0] ?? '', around?.type).toLowerCase(),
        symbol: around ? `${around.symbol}::${declaration.name}` : declaration.name,
        around,
    }));
}
/** In the compiler's order: the most deeply nested resources first, and modules last. */
function resourcesIn(declarations) {
    let all = declarations
        .filter(({ keyword }) => keyword === 'module')
        .map((declaration) => ({ declaration, type: resource_type/* DEPLOYMENTS */.$, symbol: declaration.name }));
    for (let level = within(declarations); level.length > 0;) {
        all = [...level, ...all];
        level = level.flatMap((one) => within(bodyOf(one.declaration).declarations, one));
    }
    return all;
}
/** The `existing` pools, as the compiler would have written them with symbolic names. */
function existingPools(resources, declarations, file) {
    const define = (type, written, parent) => {
        const text = written && bodyOf(written.declaration).members.get('name')?.text;
        const json = { type, existing: true, name: nameOf(text, declarations) };
        const place = { file, line: written?.declaration.line };
        return { json: (0,places/* withOrigin */.D_)(json, { place, members: new Map() }), type, parent };
    };
    return resources
        .filter(({ declaration, type }) => declaration.existing && (0,existing/* isPoolType */.zm)(type))
        .map((pool) => {
        const symbol = bodyOf(pool.declaration).members.get('parent')?.text;
        const cluster = pool.around ?? resources.find((one) => one.symbol === symbol);
        return define(pool.type, pool, define(pool.type.replace(/\/[^/]+$/, ''), cluster));
    });
}
/** A name made of plain text, parameters and variables, as an ARM expression. */
function nameOf(text = '', declarations) {
    const reference = (name) => {
        const isNamed = (keyword) => declarations.some((one) => one.name === name && one.keyword === keyword);
        return isNamed('param')
            ? `parameters('${name}')`
            : isNamed('var')
                ? `variables('${name}')`
                : undefined;
    };
    const pieces = text.startsWith("'") ? text.slice(1, -1).split(/\$\{(\w+)\}/) : ['', text];
    const parts = pieces.map((piece, at) => at % 2 === 1 ? reference(piece) : /^[\w./-]*$/.test(piece) ? `'${piece}'` : undefined);
    return parts.includes(undefined)
        ? new value/* Unknown */.$r('Bicep does not compile it, and it is more than text, parameters and variables')
        : `[concat(${parts.join(', ')})]`;
}

;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/locate.js












// The compiler gives no source map, so its output is matched with an outline of the source.
/** Points a compiled value, and all within it, at where the outline says it was written. */
function point(json, outline, file, around) {
    if (!(0,provenance/* isContainer */.u_)(json))
        return;
    const placeOf = (part, otherwise) => part ? { file, line: part.line } : otherwise;
    const place = placeOf(outline, around);
    const members = new Map();
    for (const [key, part] of Array.isArray(json) ? json.entries() : Object.entries(json)) {
        const inner = outline?.members.get(key);
        members.set(key, placeOf(inner, place));
        if (key !== 'copy' || inner || !Array.isArray(part))
            point(part, inner, file, place);
        else {
            for (const loop of part) {
                const name = (0,keys/* field */.ZZ)(loop, 'name');
                const source = typeof name === 'string' ? outline?.members.get(name) : undefined;
                point(loop, source && holding(source, { input: source.repeats }), file, place);
            }
        }
    }
    (0,places/* withOrigin */.D_)(json, { place, members });
}
/** The outline of a wrapper that the compiler puts around what was written. */
function holding({ line }, members) {
    const present = Object.entries(members).flatMap(([key, part]) => part ? [[key, part]] : []);
    return { line, members: new Map(present), declarations: [] };
}
/** An object's outline. With `key`, each value is wrapped in it, as in `{ value: … }`. */
function wrapped(entries, key) {
    const wrap = (outline) => (key ? holding(outline, { [key]: outline }) : outline);
    const members = new Map([...entries].map(([name, outline]) => [name, wrap(outline)]));
    return { line: 1, declarations: [], members };
}
function section(declarations, keyword, key) {
    const own = declarations.filter((one) => one.keyword === keyword);
    return wrapped(new Map(own.map((one) => [one.name, one])), key);
}
/** Points the parts of a compiled template at its Bicep source, and at that of its local modules. */
async function locateTemplate(template, file, outlines = new Map()) {
    const declarations = outlines.get(file) ?? outlineBicep(await (0,files/* readText */.y)(file, 'the Bicep file'));
    outlines.set(file, declarations);
    const top = { file };
    point(template, undefined, file, top);
    point((0,keys/* field */.ZZ)(template, 'parameters'), section(declarations, 'param', 'defaultValue'), file, top);
    point((0,keys/* field */.ZZ)(template, 'variables'), section(declarations, 'var'), file, top);
    point((0,keys/* field */.ZZ)(template, 'outputs'), section(declarations, 'output', 'value'), file, top);
    const resources = resourcesIn(declarations);
    existing/* compiledAway */.Wo.set(template, existingPools(resources, declarations, file));
    const written = resources.filter(({ declaration }) => !declaration.existing);
    const compiled = (0,arm_resources/* definitionsOf */.m)(template).filter(({ json }) => json.existing !== true);
    const bySymbol = new Map(written.map((one) => [one.symbol, one]));
    // Without symbolic names, resources are matched by their position among those of their type.
    const byPosition = new Map((0,maps/* groupBy */.$)(compiled, ({ type }) => type ?? '').flatMap((same) => {
        const sources = written.filter(({ type }) => type === same[0].type);
        return sources.length === same.length
            ? same.map((one, at) => [one, sources[at]])
            : [];
    }));
    for (const definition of compiled) {
        const { json, symbol } = definition;
        const source = symbol === undefined ? byPosition.get(definition) : bySymbol.get(symbol);
        if (!source)
            continue;
        const { declaration } = source;
        const body = { ...(declaration.repeats ?? declaration), line: declaration.line };
        if (declaration.keyword === 'resource') {
            point(json, body, file, top);
            continue;
        }
        const parameters = {
            ...wrapped(body.members.get('params')?.members ?? [], 'value'),
            line: body.line,
        };
        const properties = holding(body, { parameters });
        point(json, holding(body, { name: body.members.get('name'), properties }), file, top);
        const [inner, path = ''] = [(0,nested/* inlineTemplate */.OJ)(json), declaration.subject];
        if (inner && /^[^:]+\.bicep$/.test(path))
            await locateTemplate(inner, (0,external_node_path_.join)((0,external_node_path_.dirname)(file), path), outlines);
    }
}
/** Points the entries that a `.bicepparam` file gave at their lines in it. */
function locateParameters(entries, file, text) {
    if ((0,value/* isObject */.Gv)(entries))
        point(entries, section(outlineBicep(text), 'param', 'value'), file, { file });
}
/** Points a template whose source is not at hand at the file that named it. */
function locateAt(template, file) {
    point(template, undefined, file, { file });
}

;// CONCATENATED MODULE: ./build/js/shared/templates/bicep/load.js













const USING = /^\s*using\s+'([^'\n]+)'/m;
const TEXT = /'(\\.|[^'\\])*'/g;
const isParams = (file = '') => /\.bicepparam$/i.test(file);
const isSource = (file) => /\.bicep$/i.test(file);
/** Compiles a source that has a `.bicep` template, a `.bicepparam` file, or both. */
async function loadBicep(source, settings, runtime) {
    const { offline } = settings;
    const alone = isParams(source.templateFile) && source.parametersFile === undefined;
    const { templateFile, parametersFile } = alone ? { parametersFile: source.templateFile } : source;
    if (parametersFile !== undefined && isParams(parametersFile) && !isParams(templateFile)) {
        return loadParams(parametersFile, { ...source, templateFile }, offline, runtime);
    }
    if (templateFile === undefined || !isSource(templateFile) || isSource(parametersFile ?? '')) {
        throw new finding/* Failure */.HR('template-invalid', 'Give the .bicep file as template-file, and the .bicepparam or JSON parameter file as parameters-file.');
    }
    const entries = await arm_load/* readParameterFile */.C5(parametersFile, { settings, runtime });
    const template = await loadTemplate(templateFile, offline, runtime);
    if (Array.isArray(template))
        return refused(template);
    return {
        arm: await arm_load/* withParameters */.zv(templateFile, template, entries, source, runtime.mask),
    };
}
async function loadTemplate(file, offline, runtime) {
    if (!isSource(file))
        return arm_load/* readTemplate */.xV(file, 'the template');
    await (0,files/* readText */.y)(file, 'the template');
    const output = await compile({ command: 'build', file, offline }, runtime);
    return Array.isArray(output) ? output : located(output, file);
}
async function located(compiled, file) {
    const name = `The compiled form of ${file}`;
    const template = arm_load/* asTemplate */.xd((0,json.parseJson)(compiled, name), name);
    if (isSource(file))
        await locateTemplate(template, file);
    else
        locateAt(template, file);
    return template;
}
async function loadParams(file, source, offline, runtime) {
    const text = await (0,files/* readText */.y)(file, 'the parameter file');
    const using = USING.exec(text.replace(/\/\*[^]*?(\*\/|$)/g, ''))?.[1];
    const local = using === undefined || using.includes(':') ? undefined : (0,external_node_path_.join)((0,external_node_path_.dirname)(file), using);
    const { templateFile = local } = source;
    const isOther = (named) => using !== undefined && (0,external_node_path_.resolve)(named) !== (0,external_node_path_.resolve)(local ?? using);
    if (templateFile !== undefined && isOther(templateFile)) {
        throw new finding/* Failure */.HR('template-invalid', `${file} is for ${using}, but template-file is ${templateFile}. Make them agree, or leave template-file out.`, { file });
    }
    // The compiler must see the overrides, since other values may be computed from them, and it
    // needs them typed. So with overrides the template is compiled first.
    const early = templateFile !== undefined &&
        (source.parameters?.trim() || source.shared || using === undefined || !isSource(templateFile));
    let template = early ? await loadTemplate(templateFile, offline, runtime) : undefined;
    if (Array.isArray(template))
        return refused(template);
    const load = (shown, json, entries) => arm_load/* withParameters */.zv(shown, json, { entries }, source, runtime.mask);
    const env = {};
    if (template && using !== undefined) {
        const { parameters, seen } = await load(file, template, {});
        // The compiler would work other values out from a placeholder, and leave no trace of it.
        for (const { name, secure } of (0,arm_parameters/* parameterShapes */.Sp)(template)) {
            const { fault } = (0,provenance/* cluesOf */.uC)((0,value/* findUnknown */.IX)((0,keys/* field */.ZZ)(seen, name)));
            if (fault && !secure)
                return { findings: [fault] };
        }
        const values = Object.entries(parameters).map(([name, entry]) => [name, (0,keys/* field */.ZZ)(entry, 'value')]);
        if (values.length > 0)
            env.BICEP_PARAMETERS_OVERRIDES = JSON.stringify(Object.fromEntries(values));
    }
    const output = await compile({ command: 'build-params', file, offline, env }, runtime);
    if (Array.isArray(output))
        return refused(output);
    const name = `The compiled form of ${file}`;
    const both = (0,json.parseJson)(output, name);
    const entries = arm_load/* entriesOf */.Mc((0,json.parseJson)((0,value/* textAt */.$6)(both, 'parametersJson') ?? '', name), name);
    locateParameters(entries, file, text);
    const compiled = (0,value/* textAt */.$6)(both, 'templateJson');
    template ??= compiled === undefined ? undefined : await located(compiled, templateFile ?? file);
    if (!template) {
        throw new finding/* Failure */.HR('template-invalid', `${file} names no template file or registry module. Set template-file, or use a template spec as a module.`, { file });
    }
    const loaded = await load(templateFile ?? file, template, entries);
    return { arm: loaded, ...(0,doubts/* reportOf */.EI)(usedTokens(file, text)) };
}
/**
 * The compiler works values out from a token, and leaves no trace of it. Only a token that is a
 * parameter's value, or a member of one, can be followed to the pools that need it.
 */
function usedTokens(file, text) {
    let statement = '';
    return text
        .replace(/\/\*[^]*?(\*\/|$)/g, (comment) => comment.replace(/[^\n]/g, ''))
        .split('\n')
        .flatMap((written, at) => {
        const code = /^('(\\.|[^'\\])*'|[^'/]|\/(?!\/))*/.exec(written)?.[0] ?? '';
        statement = /^\s*(param|var)\s/.exec(code)?.[1] ?? statement;
        const computes = statement === 'var' || /[=!]=|=~|!~|[(?]/.test(code.replace(TEXT, ''));
        // `${…}` is Bicep's own interpolation.
        const texts = (code.match(TEXT) ?? []).map((one) => one.slice(1, -1).replace(/\$\{[^{}]*\}/g, ''));
        const found = computes && texts.map(placeholders/* placeholderInName */.UE).find(Boolean);
        if (!found)
            return [];
        const place = { file, line: at + 1 };
        const reason = `a value is worked out from the placeholder ${found}, which nothing has filled in`;
        const message = `Nothing is pruned, as ${reason}. Replace the tokens before this step.`;
        return [{ finding: (0,finding/* warning */.$e)('placeholder-unfilled', message, place), gap: { reason, place } }];
    });
}
function refused(findings) {
    return { findings, gaps: [{ reason: 'a Bicep file does not compile' }] };
}


/***/ })

};
;