// What all figures share.

export const en = {
  "figure.controls": "Steps of the picture",
  "figure.back": "Back",
  "figure.stepBack": "Back one step",
  "figure.step": "Step",
  "figure.reset": "Reset",
  "figure.position": "Step {step}",
  "figure.held": "Locked until you answer",
};

export const zh = {
  "figure.controls": "图中的步骤",
  "figure.back": "上一步",
  "figure.stepBack": "回到上一步",
  "figure.step": "下一步",
  "figure.reset": "重置",
  "figure.position": "第 {step} 步",
  "figure.held": "作答后继续",
};
