// Loads a widget's screens from a model that all widgets share, so that they travel and are
// compiled only once.

/**
 * @typedef {{render(host: unknown): () => void}} Widget
 * @typedef {object} WholeModel one of ipywidgets' own
 * @property {(name: "source") => string} get
 * @property {{on_msg(listener: (message: unknown) => void): void}} [comm]
 * @property {(message: unknown) => void} _handle_comm_msg
 * @property {Widget} [widget]
 * @typedef {{get(name: string): string, widget_manager: {get_model(id: string): Promise<WholeModel>}}} Model
 */

export default {
  /**
   * Finds the shared script, compiles it if need be, and has it draw this widget.
   * @param {{model: Model}} host
   */
  async render(host) {
    const find = (/** @type {string} */ trait) =>
      host.model.widget_manager.get_model(host.model.get(trait).replace("IPY_MODEL_", ""));
    const [script, own] = await Promise.all([find("script"), find("own_id")]);
    // If this file took over two seconds to load, as in Run All on a slow computer, anywidget still
    // draws the widget but drops every message to it. So they go by ipywidgets' own handler instead.
    own.comm?.on_msg((message) => script._handle_comm_msg.call(own, message));
    script.widget ??= /** @type {Widget} */ (Function(script.get("source"))());
    return script.widget.render(host);
  },
};
