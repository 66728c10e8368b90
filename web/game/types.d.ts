/** What the game's program offers the page. The names that begin with `roundup_` are in `src/platform/web`. */
interface Exports {
  memory: WebAssembly.Memory;
  main(): void;
  frame(): void;
  roundup_advance(): void;
  roundup_context_lost(): void;
  roundup_state(): void;
  roundup_settled_state(): void;
  roundup_recording_ending(): void;
  roundup_file_chosen(wasRead: boolean): void;
  roundup_copied(hasWorked: boolean): void;
  roundup_suggest_installing(): void;
  roundup_touch(id: number, phase: number, x: number, y: number, time: number, pressure: number, size: number, tool: number): void;
  roundup_drag(isShifted: boolean, phase: number, x: number, y: number, time: number): void;
  roundup_treat(x: number, y: number): void;
  roundup_key(isDown: boolean, isRepeat: boolean): number;
  roundup_back(): void;
  roundup_activate(): void;
  roundup_focus_lost(): void;
  roundup_set_shown(isShown: boolean): void;
}

/** As much of the game's state as the page reads. */
interface State {
  screen: string;
  language: string;
  controls: Control[];
  stars: Record<string, number>;
  notice?: string;
}

interface Control {
  id: string;
  role: string;
  label: string;
  /** The label in the game's language, where that is not the English one. */
  shown?: string;
  rect: number[];
  value?: number;
  on?: boolean;
  selected?: boolean;
  met?: boolean;
  disabled?: boolean;
  group?: string;
}

interface Window {
  /** This is there from the game's first frame. */
  roundup?: { state(): State | null };
  /** The page's own messages, by language and then by id. `cargo xtask web` writes them. */
  pageWords: Record<string, Record<string, string>>;
  showLanguage(tag: string): void;
  /** These four are variables of the engine's loader. */
  gl: WebGL2RenderingContext;
  importObject: { env: WebAssembly.ModuleImports };
  wasm_exports: Exports;
  wasm_memory: WebAssembly.Memory;
}

/** What a browser tells of the device when it is asked. Either may be empty. */
interface Hints {
  model?: string;
  platformVersion?: string;
}

interface Navigator {
  /** Only Safari, and every browser on iOS, has this. It says whether the page was launched from the home screen. */
  standalone?: boolean;
  /** Only Chromium's family has this, and only on a secure page. */
  userAgentData?: { getHighEntropyValues(names: string[]): Promise<Hints> };
}
